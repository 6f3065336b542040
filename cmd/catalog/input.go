package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

func inputName(path string) string {
	if path == "-" {
		return "(stdin)"
	}
	return path
}

// withInput reads a user's file, or standard input for "-". Any failure is wrong input, and names the file.
func (c *call) withInput(path string, read func(io.Reader) error) (err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err == nil {
			defer file.Close()
		}
	}
	if err == nil {
		err = c.checkNotOutput(file)
	}
	if err == nil {
		err = read(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return usagef("%s: %w; check the file's name", inputName(path), failure.Err)
	}
	switch {
	case err == nil:
		return nil
	case strings.HasPrefix(err.Error(), "line "):
		return usagef("%s %w", inputName(path), err)
	}
	return usagef("%s: %w", inputName(path), err)
}

// readTexts takes the values of --solution as one file, numbered as given.
func readTexts(judge *catalogue.Judge, texts []string) (all []solver.Answer, err error) {
	for i, text := range texts {
		answers, _, err := judge.Read(strings.NewReader(text))
		if _, refused := errors.AsType[solver.Refusal](err); refused {
			return nil, err
		} else if err != nil {
			answers = []solver.Answer{{Fault: fmt.Errorf("cannot read %.40q as a solution", text)}}
		}
		for _, answer := range answers {
			if len(texts) > 1 || answer.Line == 0 {
				answer.Line = i + 1
			}
			all = append(all, answer)
		}
	}
	return all, nil
}

// readFile tells what it skips.
func readFile(judge *catalogue.Judge, name string, r io.Reader) ([]solver.Answer, error) {
	answers, notes, err := judge.Read(r)
	for _, note := range notes {
		notef("%s %s", name, note)
	}
	return answers, err
}
