package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
)

const docs = "../../docs/"

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

var (
	indentation   = regexp.MustCompile(`(?m)^    `)
	lineEndSpaces = regexp.MustCompile(`(?m) +$`)
)

// wantPage compares a page of the manual with what it should be, or under UPDATE_SCRIPTS rewrites it.
func wantPage(t *testing.T, path, want string) {
	t.Helper()
	if os.Getenv("UPDATE_SCRIPTS") != "" {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if report := diff.Diff(path, []byte(readFile(t, path)), "what it should be", []byte(want)); report != nil {
		t.Errorf("%s\nUPDATE_SCRIPTS=1 rewrites it", report)
	}
}

var (
	stepPattern = regexp.MustCompile(`(?m)^    \$ (.*)\n((?:    [^$].*\n)*)`)
	showsAFile  = regexp.MustCompile(`^cat ([\w.]+)$`)
	textLines   = regexp.MustCompile(`(?m)^.`)
)

// replay runs a page's commands in a folder that has the docs. A cat of a file that is not there yet makes that file.
func replay(t *testing.T, path string, showsNotes bool) folder {
	f, page := newFolder(t), readFile(t, path)
	if err := os.CopyFS(filepath.Join(f.path, "docs"), os.DirFS(docs)); err != nil {
		t.Fatal(err)
	}
	if steps := len(stepPattern.FindAllString(page, -1)); steps == 0 || steps != strings.Count(page, "$ ") {
		t.Fatalf("only %d of the commands were found", steps)
	}
	wantPage(t, path, stepPattern.ReplaceAllStringFunc(page, func(text string) string {
		step := stepPattern.FindStringSubmatch(text)
		if file := showsAFile.FindStringSubmatch(step[1]); file != nil {
			if _, err := os.Stat(filepath.Join(f.path, file[1])); err != nil {
				f.write(file[1], indentation.ReplaceAllString(step[2], ""))
			}
		}
		var printed strings.Builder
		cmd := f.command("sh", "-c", step[1])
		if cmd.Stdout = &printed; showsNotes {
			cmd.Stderr = &printed
		}
		_ = cmd.Run() // some fail on purpose, and say so
		return "    $ " + step[1] + "\n" + textLines.ReplaceAllString(lineEndSpaces.ReplaceAllString(printed.String(), ""), "    $0")
	}))
	return f
}

func TestTheManualPrintsWhatItSays(t *testing.T) {
	skipIfShort(t)
	for page, showsNotes := range map[string]bool{"../README.md": false, "guide.md": true, "formats.md": true} {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			replay(t, docs+page, showsNotes)
		})
	}
}

func TestTheTutorialPrintsWhatItSays(t *testing.T) {
	t.Parallel()
	f := replay(t, docs+"tutorial.md", true)
	for _, name := range []string{"queens.svg", "tours.svg"} {
		// Another processor may round a coordinate the other way.
		texts := regexp.MustCompile(`>[^<\n]+<`).FindAllString
		made, shown := readFile(t, filepath.Join(f.path, name)), readFile(t, docs+"images/"+name)
		if strings.Join(texts(made, -1), "") != strings.Join(texts(shown, -1), "") {
			t.Errorf("docs/images/%s is not what its command draws", name)
		}
	}
}

// anchorOf is that of a heading, as GitHub makes it.
func anchorOf(heading string) string {
	return strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(docs + "*.md")
	links, headings := regexp.MustCompile(`\]\(([^):# ]*)(?:#([^)]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`)
	for _, page := range append(pages, docs+"../README.md") {
		for _, link := range links.FindAllStringSubmatch(readFile(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(link[1], filepath.Base(page)))
			isLinked := func(heading []string) bool { return anchorOf(heading[1]) == link[2] }
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" && !slices.ContainsFunc(headings.FindAllStringSubmatch(readFile(t, target), -1), isLinked) {
				t.Errorf("%s: %s has no heading %s", page, target, link[2])
			}
		}
	}
}

func TestTheLibrarysProgramPrintsWhatItSays(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f, program, want := newFolder(t), "", ""
	for _, piece := range regexp.MustCompile("(?s)```go\n(.*?)```\n\n((?:    [^\n]*\n)*)").FindAllStringSubmatch(readFile(t, docs+"library.md"), -1) {
		program, want = program+piece[1], want+indentation.ReplaceAllString(piece[2], "")
	}
	f.write("main.go", program)
	binary := filepath.Join(f.path, "program.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, filepath.Join(f.path, "main.go")).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if got := f.expect(f.command(binary), 0, ""); got != want {
		t.Errorf("it prints\n%s", got)
	}
	if !strings.HasPrefix(readFile(t, filepath.Join(f.path, "mazes.pdf")), "%PDF") {
		t.Error("it made no booklet")
	}
}
