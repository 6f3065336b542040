package console

import (
	"cmp"
	"math"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/store/catalogue"
)

// Text is a flag with a value. Numbers are text too, since cli reads 010 as 8.
func Text(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }

// List is a flag that may be repeated.
func List(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, KeepSpace: true}
}

// Switch is a flag with no value.
func Switch(name, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Usage: usage, DisableDefaultText: true}
}

// Output is -o.
func Output(usage string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: usage}
}

var rowFormats = []table.Format{table.Aligned, table.CSV, table.TSV, table.JSON, table.JSONLines}

// Format is --format, with those of rows and any others.
func Format(usage string, others ...table.Format) cli.Flag {
	return Choice("format", usage, slices.Concat(rowFormats, others)...)
}

// Shared gives the flags that mean the same in several commands. "drawing" is those that say how to
// read a maze, "maze" is those and its start, and "unused db" lets a script pass --db to any command.
func Shared(names ...string) (flags []cli.Flag) {
	drawing := []cli.Flag{
		List("goal", "a maze's goal `SQUARE` (repeatable)"),
		Text("wall", "the `CHARS` that are walls or holes in a drawn board; for an image, black or white"),
		Text("scale", "a square of a drawn board is `N` characters across, or N pixels each way"),
		Switch("no-clues", "take only the board of a file, without its numbers, marks or given pieces"),
		Text("encoding", "read text files in the code page `NAME`, such as gbk, shift_jis or cp437 (default: UTF-8)"),
	}
	byName := map[string][]cli.Flag{
		"db":        {Text("db", "the catalogue's `FILE` (default: $CATALOG_DB, else catalog.db)")},
		"unused db": {&cli.StringFlag{Name: "db", Hidden: true}},
		"format":    {Format("write rows as `FORMAT`")},
		"format or bfile": {
			Format("write rows, or the OEIS's lines of n and a total, as `FORMAT`", bFile, bFileOfClasses),
			Text("number-from", "number a b-file's terms in order from `N`, and not by their boards"),
		},
		"size":    {Text("size", "keep the boards of those `SIZES`, in any puzzle")},
		"threads": {Text("threads", "work on `N` threads (default: all cores)")},
		"no-wal":  {Switch("no-wal", "write without a write-ahead log, even on a local disk")},
		"shard":   {Text("shard", "do only part `I/N` of the work, into its own --db; implies --no-wal")},
		"max-memory": {Text("max-memory",
			"end a count that needs more than `SIZE`, such as 500MB (default: half the machine's, or the container's)")},
		"drawing": drawing,
		"maze":    append([]cli.Flag{Text("start", "a maze's start `SQUARE`")}, drawing...),
	}
	for _, name := range names {
		if byName[name] == nil {
			panic("no shared flag is named " + name)
		}
		flags = append(flags, byName[name]...)
	}
	return flags
}

// Parameters makes flags of parameters that include --start, so they come with the rest of a maze's flags.
// Conditions that a command always refuses are left out of its help. It still takes them, to say why.
func Parameters(parameters []params.Param, refused ...string) (flags []cli.Flag) {
	for _, p := range parameters {
		switch {
		case slices.Contains(refused, p.Name):
			flags = append(flags, &cli.StringSliceFlag{Name: p.Name, Hidden: true, KeepSpace: true})
		case p.Name == "start":
			flags = append(flags, Text(p.Name, p.Help+"; for a maze, its start"))
		case p.Name == "closable":
			flags = append(flags, &choice{&cli.StringFlag{Name: p.Name, Usage: p.Help}, []string{"yes", "no"}})
		case p.IsSwitch():
			flags = append(flags, Switch(p.Name, p.Help))
		case p.Repeats:
			flags = append(flags, List(p.Name, p.Help+" (repeatable)"))
		default:
			flags = append(flags, Text(p.Name, p.Help))
		}
	}
	return append(flags, Shared("drawing")...)
}

// Filters is the flags of a command that takes every filter, and then its own.
func Filters(own ...cli.Flag) []cli.Flag {
	return slices.Concat(Shared("size"), Parameters(params.All()), Shared("db"), own)
}

// FindFlag is a command's flag of that name, or nil.
func FindFlag(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

// Number reads a flag that is a whole number from least to most.
func (c *Call) Number(name string, least, most, otherwise int64) (int64, error) {
	if !c.IsSet(name) {
		return otherwise, nil
	}
	value, err := params.Number(c.String(name), least, most)
	if err != nil {
		return 0, Usagef("--%s %w", name, err)
	}
	return value, nil
}

// Timeout reads --timeout.
func (c *Call) Timeout() (time.Duration, error) {
	typed := cmp.Or(c.String("timeout"), "60s")
	if _, err := strconv.ParseFloat(typed, 64); err == nil {
		typed += "s"
	}
	timeout, err := time.ParseDuration(typed)
	if err != nil || timeout <= 0 {
		return 0, Usagef("--timeout %s must be a time such as 500ms, 10s or 5m", c.String("timeout"))
	}
	return timeout, nil
}

func (c *Call) readFormat() error {
	c.Format = table.Format(strings.ToLower(c.String("format")))
	path := c.String("output")
	name := strings.TrimLeft(filepath.Base(path), ".") // the dot of a hidden file begins no ending
	ending := table.Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(name)), "."))
	switch {
	case c.IsSet("number-from") && !c.WritesBFile():
		return Usagef("--number-from is for a b-file; add --format %s or %s", bFile, bFileOfClasses)
	case c.Format != "" && c.Draws():
		return Usagef("--format is for rows, and -o %s is a picture; leave one of them out", path)
	case c.Format != "" || FindFlag(c.Command, "format") == nil:
	case slices.Contains(rowFormats, ending):
		c.Format = ending
	case ending != "" && ending != "txt" && !c.Draws():
		others := "or a .json, .jsonl or .txt file"
		if FindFlag(c.Command, "title") != nil {
			others = "a .json, .jsonl or .txt file, or for a picture .svg, .png or .pdf"
		}
		const reason = "-o %s: .%s files cannot be written; name a .csv or .tsv file, which a spreadsheet opens, %s; " +
			"with --format, rows go to any name"
		return Usagef(reason, path, ending, others)
	}
	return nil
}

// readLimits gives the catalogue those of its settings that the command has flags for.
func (c *Call) readLimits() error {
	threads, threadsErr := c.Number("threads", 1, 4096, 0)
	classes, classesErr := c.Number("max-classes", 1, math.MaxInt64, 0)
	c.Catalogue.Threads, c.Catalogue.MaxClasses = int(threads), classes
	if typed := c.String("max-memory"); typed != "" {
		bytes, err := humanize.ParseBytes(typed)
		// ParseBytes drops commas, and 1,500MB is one size in London and another in Berlin.
		if err != nil || strings.Contains(typed, ",") || bytes < 1e6 || bytes > math.MaxInt64/2 {
			return Usagef("--max-memory %s must be a size of 1MB or more with no comma, such as 500MB or 1.5GB", typed)
		}
		c.Catalogue.MaxMemory = int64(bytes)
	}
	return cmp.Or(threadsErr, classesErr)
}

// LimitHeap has garbage collected before it takes the process past the limit on memory.
func (c *Call) LimitHeap() {
	// The program's code and SQLite's pages are outside the heap.
	const outside, leastHeap = 24 << 20, 32 << 20
	if limit := cmp.Or(c.Catalogue.MaxMemory, catalogue.DefaultMaxMemory()); limit > 0 {
		debug.SetMemoryLimit(max(limit-outside, leastHeap))
	}
}
