package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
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
