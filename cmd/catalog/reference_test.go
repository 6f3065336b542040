package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/params"
)

// The reference and the manual page are written by cli, from the commands themselves. Flags that
// several commands share are taken out of those, and are given once, each group as if it were a command.

func sharedFlags() []*cli.Command {
	drawing := console.Shared("drawing")
	isAmong := func(flags []cli.Flag) func(cli.Flag) bool {
		return func(flag cli.Flag) bool { return slices.ContainsFunc(flags, sameAs(flag)) }
	}
	conditions := slices.DeleteFunc(console.Parameters(params.Conditions()), isAmong(drawing))
	filters := slices.DeleteFunc(console.Filters(), isAmong(slices.Concat(conditions, drawing, console.Shared("db"))))
	return []*cli.Command{
		{Name: "Filter flags", Usage: "These choose among the stored rows.", Flags: filters},
		{Name: "Condition flags", Usage: "These ask something of each solution.", Flags: conditions},
		{Name: "Board flags", Usage: "These say how to read the file of a maze or a board.", Flags: drawing},
		{Name: "Answer flags", Usage: "These say how to read a file of answers.", Flags: console.Reading()},
		{Name: "Picture flags", Usage: "These go with an -o that names a picture.", Flags: console.PageFlags()},
		{Name: "Work flags", Usage: "These say how long work is done.", Flags: console.Shared("threads", "max-memory", "shard", "no-wal")},
		{Name: "Common flags", Usage: "These name the catalogue, and the form of the output.", Flags: console.Shared("db", "format")},
	}
}

func sameAs(flag cli.Flag) func(cli.Flag) bool {
	return func(other cli.Flag) bool { return other.String() == flag.String() }
}

// documented moves a command's description and examples to the fields that cli writes. name writes that of a group.
func documented(command *cli.Command, name func(group string) string) *cli.Command {
	own, alsoTakes := command.VisibleFlags(), []string{}
	for _, group := range sharedFlags() {
		var taken []string
		for _, flag := range group.Flags {
			if at := slices.IndexFunc(own, sameAs(flag)); at >= 0 {
				own, taken = slices.Delete(own, at, at+1), append(taken, "`--"+flag.Names()[0]+"`")
			}
		}
		if len(taken) == len(group.Flags) {
			alsoTakes = append(alsoTakes, "the "+name(group.Name))
		} else if taken != nil {
			alsoTakes = append(alsoTakes, strings.Join(taken, ", ")+" of the "+name(group.Name))
		}
	}
	about, examples, _ := strings.Cut(command.Description, "Example")
	_, examples, _ = strings.Cut(examples, ":\n")
	paragraphs := []string{strings.TrimSpace(strings.ToUpper(command.Usage[:1]) + command.Usage[1:] + ".\n" + about)}
	if len(alsoTakes) > 0 {
		paragraphs = append(paragraphs, "It takes "+strings.Join(alsoTakes, "; ")+".")
	}
	var synopsis string
	for arguments := range strings.SplitSeq(command.ArgsUsage, " | ") {
		synopsis += strings.TrimSpace("catalog "+command.Name+" "+arguments) + " [FLAGS]\n"
	}
	return &cli.Command{Name: command.Name, Usage: strings.Join(paragraphs, "\n\n"), Flags: own,
		UsageText: synopsis + "\n# for example\n" + strings.ReplaceAll("\n"+examples, "\n  ", "\n")[1:]}
}

func documentedApp(name func(group string) string) *cli.App {
	app := newApp()
	for i, command := range app.Commands {
		app.Commands[i] = documented(command, name)
	}
	app.Commands = append(app.Commands, sharedFlags()...)
	app.Description, _, _ = strings.Cut(app.Description, "\n\nExamples")
	return app
}

func TestTheReferenceIsCurrent(t *testing.T) {
	const begins, ends = "<!-- The commands write what follows: UPDATE_SCRIPTS=1 go test ./cmd/catalog -->\n", "<!-- They end here. -->\n"
	linked := func(group string) string { return fmt.Sprintf("[%s](#%s)", strings.ToLower(group), anchorOf(group)) }
	markdown, err := documentedApp(linked).ToMarkdown()
	_, commands, _ := strings.Cut(markdown, "# COMMANDS\n")
	head, rest, _ := strings.Cut(readFile(t, docs+"commands.md"), begins)
	_, tail, isMarked := strings.Cut(rest, ends)
	if err != nil || !isMarked {
		t.Fatal("the page lacks its marks, or", err)
	}
	// cli shows that a flag has a value by an empty one, which no flag here accepts.
	commands = regexp.MustCompile("=\"\"(: [^`]*`([^`]*)`)").ReplaceAllString(commands, " $2$1")
	wantPage(t, docs+"commands.md", head+begins+lineEndSpaces.ReplaceAllString(commands, "")+"\n"+ends+tail)

	manual, err := documentedApp(strings.ToLower).ToManWithSection(1)
	if err != nil {
		t.Fatal(err)
	}
	wantPage(t, docs+"catalog.1", strings.ReplaceAll(manual, `=""`, " VALUE"))
}
