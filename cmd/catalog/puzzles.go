package main

import (
	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/solver/knight"
	"example.com/catalog/solver/maze"
	"example.com/catalog/solver/queens"
)

// puzzles is the one place where puzzles are registered.
var puzzles = entry.Puzzles{queens.Puzzle, knight.Tours, knight.ClosedTours, maze.Puzzle}
