package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver/board"
)

// completionFlag ends the command line that a shell's script asks about.
const completionFlag = "--generate-bash-completion"

var completionScripts = map[string]string{
	"bash": `_catalog() {
  local IFS=$'\n'
  COMPREPLY=($(compgen -W "$("$1" "${COMP_WORDS[@]:1:COMP_CWORD-1}" ` + completionFlag + ` 2>/dev/null)" -- "$2"))
}
complete -o default -F _catalog catalog
`,
	"zsh": `#compdef catalog
_catalog() {
  local -a offers
  offers=(${(f)"$(${words[1]} ${words[2,CURRENT-1]} ` + completionFlag + ` 2>/dev/null)"})
  compadd -a offers || _files
}
compdef _catalog catalog
`,
	"fish": `complete -c catalog -a '(catalog (commandline -opc)[2..] ` + completionFlag + ` 2>/dev/null)'
`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		ArgsUsage: "bash | zsh | fish",
		Description: `Example:
  source <(catalog completion bash)`,
		Flags: []cli.Flag{dbFlag()},
		Action: func(c *cli.Context) error {
			script, known := completionScripts[c.Args().First()]
			if !known || c.NArg() > 1 {
				return usagef("completion takes one of bash, zsh, fish")
			}
			_, err := fmt.Print(script)
			return err
		},
	}
}

// offers lists what may follow the words typed so far. The shell narrows it to the word begun.
func offers(app *cli.App, typed []string) (words []string) {
	var command *cli.Command
	arguments := 0
	for i := 0; i < len(typed); i++ {
		switch word := typed[i]; {
		case !strings.HasPrefix(word, "-") && command == nil:
			command = app.Command(word)
		case !strings.HasPrefix(word, "-"):
			arguments++
		case takesValue(app, flagName(word)) && i+1 == len(typed):
			return valuesOf(flagName(word))
		case takesValue(app, flagName(word)) && !strings.Contains(word, "="):
			i++
		}
	}
	if command == nil {
		for _, command := range app.Commands {
			words = append(words, command.Name)
		}
		return words
	}
	if arguments == 0 && strings.Contains(command.ArgsUsage, "PUZZLE") {
		for _, puzzle := range puzzles {
			words = append(words, puzzle.Names()[0])
		}
		return words
	}
	for _, flag := range command.Flags {
		words = append(words, "--"+flag.Names()[0])
	}
	return words
}

func valuesOf(flag string) (values []string) {
	switch flag {
	case "format":
		return []string{"table", "csv", "json"}
	case "by":
		return []string{string(search.BySymmetry), string(search.ByStart), string(search.BySquare), string(search.ByLength)}
	case "symmetry":
		for symmetry := range board.Symmetries {
			values = append(values, symmetry.String())
		}
		return append(values, "any")
	}
	return nil
}
