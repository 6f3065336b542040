package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/solver"
	"example.com/catalog/solver/puzzles"
)

// completionFlag ends the command line that a shell's script asks about. After
// "=" it has the word begun, and then the answer may have the line offerFiles.
const (
	completionFlag = "--generate-bash-completion"
	offerFiles     = ":files"
)

var completionScripts = map[string]string{
	// bash makes a word of "=", and gives what follows it as $2.
	"bash": `_catalog() {
  local offer name
  COMPREPLY=()
  while IFS= read -r offer; do
    if [[ $offer == ` + offerFiles + ` ]]; then
      compopt -o filenames 2>/dev/null
      while IFS= read -r name; do COMPREPLY+=("$name"); done < <(compgen -f -- "$2")
    elif [[ -n $offer && $offer == "$2"* ]]; then
      COMPREPLY+=("$offer")
    fi
  done < <("$1" "${COMP_WORDS[@]:1:COMP_CWORD-1}" "` + completionFlag + `=$2" 2>/dev/null)
}
complete -F _catalog catalog
`,
	"zsh": `#compdef catalog
_catalog() {
  local -a offers
  offers=(${(f)"$(${words[1]} ${(Q)words[2,CURRENT-1]} "` + completionFlag + `=$PREFIX" 2>/dev/null)"})
  compadd -- ${offers:#` + offerFiles + `}
  if (( ${offers[(Ie)` + offerFiles + `]} )); then
    compset -P '-*='
    _files
  fi
}
# From fpath, this file is the body of the function.
if [[ $funcstack[1] == _catalog ]]; then _catalog "$@"; else compdef _catalog catalog; fi
`,
	"fish": `function __catalog_offers
  set -l words (commandline -opc)
  set -l begun (commandline -ct)
  $words[1] $words[2..] "` + completionFlag + `=$begun" 2>/dev/null
end
complete -c catalog -f -a '(__catalog_offers | string match -v ` + offerFiles + `)'
complete -c catalog -F -n 'contains ` + offerFiles + ` (__catalog_offers)'
`,
}

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a shell's completion script",
		ArgsUsage: "bash | zsh | fish",
		Description: `For zsh, the script may also be saved as _catalog in a folder of fpath.

Example:
  source <(catalog completion bash)`,
		Flags: console.Shared("unused db"),
		Action: func(c *cli.Context) error {
			script, known := completionScripts[c.Args().First()]
			if !known || c.NArg() > 1 {
				return console.Usagef("completion takes one of bash, zsh, fish")
			}
			_, err := fmt.Print(script)
			return err
		},
	}
}

// complete answers a shell's script, if that is what the arguments are.
func complete(app *cli.App, args []string) (asked bool, err error) {
	if len(args) == 0 {
		return false, nil
	}
	name, begun, _ := strings.Cut(args[len(args)-1], "=")
	if name != completionFlag {
		return false, nil
	}
	words, files := offers(app, args[:len(args)-1], begun)
	if files {
		words = append(words, offerFiles)
	}
	_, err = fmt.Println(strings.Join(words, "\n"))
	return true, err
}

// offers says what may follow the words typed so far. The shell narrows it to the word begun.
func offers(app *cli.App, typed []string, begun string) (words []string, files bool) {
	var command *cli.Command
	var arguments []string
	awaiting := "" // the flag whose value comes next
	for _, word := range typed {
		switch {
		case word == "=":
		case awaiting != "":
			awaiting = ""
		case strings.HasPrefix(word, "-") && word != "-":
			if takesValue(app, flagName(word)) && !strings.Contains(word, "=") {
				awaiting = flagName(word)
			}
		case command == nil:
			command = app.Command(word)
		default:
			arguments = append(arguments, word)
		}
	}
	if awaiting != "" {
		return valuesOf(app, command, awaiting)
	}
	if flag, _, joined := strings.Cut(begun, "="); joined && strings.HasPrefix(flag, "-") {
		words, files = valuesOf(app, command, flagName(flag))
		for i := range words {
			words[i] = flag + "=" + words[i]
		}
		return words, files
	}
	if command == nil {
		for _, command := range app.Commands {
			words = append(words, command.Name)
		}
		return words, false
	}
	if !strings.HasPrefix(begun, "-") {
		words, files = argumentsOf(command, arguments)
		if words != nil || files {
			return words, files
		}
	}
	for _, flag := range command.VisibleFlags() {
		words = append(words, "--"+flag.Names()[0])
	}
	return words, false
}

// argumentsOf says what a command's next argument may be.
func argumentsOf(command *cli.Command, given []string) (words []string, files bool) {
	takes := func(text string) bool { return strings.Contains(command.ArgsUsage, text) }
	switch {
	case command.Name == "completion":
		return strings.Split(command.ArgsUsage, " | "), false
	case !takes("PUZZLE"):
		return nil, takes("FILE")
	case len(given) == 0:
		for _, puzzle := range puzzles.All() {
			words = append(words, puzzle.Names()[0])
		}
		return words, false
	}
	puzzle, _ := puzzles.Named(given[0])
	if _, drawn := puzzle.(solver.Drawn); drawn && (len(given) == 1 || takes("BOARDS")) {
		if puzzle.Form() == solver.Route {
			words = []string{"classic"}
		}
		return words, true
	}
	return nil, len(given) > 1 && takes("[FILE...]")
}

// valuesOf asks every command, if the flag was typed before its own.
func valuesOf(app *cli.App, command *cli.Command, name string) (values []string, files bool) {
	for _, candidate := range app.Commands {
		flag := console.FindFlag(candidate, name)
		if flag == nil || command != nil && command != candidate {
			continue
		}
		more, orFiles := console.ValuesOf(flag)
		values, files = append(values, more...), files || orFiles
	}
	slices.Sort(values)
	return slices.Compact(values), files
}
