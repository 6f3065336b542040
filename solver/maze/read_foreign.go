package maze

import (
	"fmt"
	"regexp"
)

// foreignFormats are known by how they begin, so that a refusal can say what the file is.
var foreignFormats = []struct {
	name  string
	start *regexp.Regexp
}{
	{"a spreadsheet or another zip file; save the sheet as CSV", regexp.MustCompile(`^PK\x03\x04`)},
	{"a PDF; save the maze as PNG", regexp.MustCompile(`^%PDF-`)},
	{"SVG, HTML or XML; save the maze as PNG or text", regexp.MustCompile(`^\s*<(?:\?xml|svg|!DOCTYPE|html)`)},
	{"rich text; save it as plain text", regexp.MustCompile(`^\{\\rtf`)},
	{"a JSON object; save its grid alone, and give the ends with --start and --goal", regexp.MustCompile(`^\s*\{\s*"\w+"\s*:[^:]*:`)},
	{"a WebP image; save it as PNG", regexp.MustCompile(`(?s)^RIFF.{1,4}WEBP`)},
	{"a Netpbm image; save it as PNG", regexp.MustCompile(`^P[1-6]\s+(?:#.*\s+)*\d+\s+\d+\s`)},
	{"a binary micromouse maze, with a byte of walls for each room; use its text form, with o---o", regexp.MustCompile(`^[\x00-\x0f]{256}$`)},
	{"a table of each room's open sides (E, W, N, S); draw the walls instead, as +---+", regexp.MustCompile(`^\W*cell\W+E\W+W\W+N\W+S\b`)},
	{"a hex digit of walls for each room, and programs differ in its bits; draw the walls instead, as +---+", regexp.MustCompile(`^(?i:[4-9a-f][0-9a-f]*[4-9a-f][0-9a-f]*\r?\n[0-9a-f]*[4-9cdf][0-9a-f]*\r?(?:\n|$))`)},
}

// nameFormat explains why a file could not be read, if it is of a known kind.
func nameFormat(data []byte, err error) error {
	for _, format := range foreignFormats {
		if format.start.Match(data[:min(len(data), 4096)]) {
			return fmt.Errorf("this format is not read: it is %s", format.name)
		}
	}
	return err
}
