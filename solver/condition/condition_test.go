package condition_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/puzzles"
)

func TestReadAndSpell(t *testing.T) {
	p, _ := puzzles.Problem("tours", "8x8")
	for typed, want := range map[condition.Term]string{
		{Name: "with", Value: "3,4, 4,1; a1,"}: "[{with a1} {with b4} {with e5}]",
		{Name: "with", Value: "d5,B4"}:         "[{with b4} {with d5}]", {Name: "with", Value: "3,4"}: "[{with e5}]", {Name: "with", Value: " 3, 4  e5 a1"}: "[{with a1} {with e5}]",
		{Name: "move", Value: "f5-d4 0,0 - 1,2"}: "[{move a8-c7} {move d4-f5}]", {Name: "at", Value: "10=c3,1=0,0"}: "[{at 10=c3} {at 1=a8}]",
		{Name: "closable", Value: "Yes"}: "[{closable yes}]", {Name: "end", Value: "0,7"}: "[{end h8}]",
		{Name: "move", Value: "a1-a2"}: "! no knight's move", {Name: "move", Value: "a1"}: "! two squares", {Name: "at", Value: "65=a1"}: "! from 1 to 64", {Name: "at", Value: "0=a1"}: "! from 1 to 64",
		{Name: "end", Value: "i1"}: "! off the 8x8 board", {Name: "closable", Value: "maybe"}: "! neither", {Name: "length", Value: "9"}: "! cannot apply to tours", {Name: "with", Value: " "}: "! not a square",
	} {
		conditions, err := condition.Read(p, typed)
		misuse, refused := errors.AsType[solver.Misuse](err)
		if reason, isFault := strings.CutPrefix(want, "! "); isFault != refused || isFault && (misuse.Name != typed.Name || !strings.Contains(misuse.Reason, reason)) ||
			!isFault && fmt.Sprint(condition.Spell(p.Size(), conditions...)) != want {
			t.Errorf("%v gave %v, %v; want %s", typed, condition.Spell(p.Size(), conditions...), err, want)
		}
	}
}

func TestEveryKindHasAnExampleThatMovesAndReadsBack(t *testing.T) {
	for _, kind := range condition.Kinds() {
		for _, puzzle := range puzzles.All() {
			p, _ := puzzles.Problem(puzzle.Names()[0], "8")
			if !kind.AppliesTo(puzzle) || kind.Name == "move" && p.(solver.Mover).MoveName() != "knight's move" {
				continue
			}
			if kind.Name == "regions" && puzzle.Names()[0] == "max-kings" { // which are more than eight
				continue
			}
			conditions, err := condition.Read(p, condition.Term{Name: kind.Name, Value: kind.Example})
			for _, motion := range p.Motions() {
				there := condition.Spell(p.Size(), condition.Moved(solver.ShapeOf(p), motion, conditions)...)
				read, readErr := condition.Read(p, there...)
				motion.Board = motion.Board.Inverse()
				if back := condition.Moved(solver.ShapeOf(p), motion, read); err != nil || readErr != nil || fmt.Sprint(condition.Spell(p.Size(), back...)) != fmt.Sprint(condition.Spell(p.Size(), conditions...)) {
					t.Errorf("%s on %s comes back from %v as %v: %v", kind.Name, solver.Name(p), there, back, errors.Join(err, readErr))
				}
			}
		}
	}
}
