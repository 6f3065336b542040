package catalogue

import (
	"context"
	"fmt"
	"strings"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/words"
)

// Note is something that a person should know beside an answer.
type Note struct {
	Kind NoteKind
	// Text is a sentence that can stand alone.
	Text string
}

// NoteKind tells notes apart, for a program that has its own words for them.
type NoteKind uint8

// The kinds of note. Any other is a plain remark.
const (
	remark     NoteKind = iota
	NoBoard             // no board was named, and no stored one matches
	NoSolution          // the problem has none, or none can meet the conditions
	OneExample          // the row is one tour of the many from its square
	Sampled             // the rows are solutions from the stored uniform sample
	Incomplete          // the rows are what is stored, which is not all
)

func (c *Catalogue) notef(kind NoteKind, format string, args ...any) {
	if c.OnNote != nil {
		c.OnNote(Note{kind, fmt.Sprintf(format, args...)})
	}
}

// Progress is how far one piece of work has come. Each piece reports once as it
// begins, and once as it ends, well or not.
type Progress struct {
	// Name says what the work is. For that of a job it is the problem's.
	Name string
	// Seconds is the time that was expected of the whole, or 0 if that is unknown.
	Seconds float64
	// Done is from 0 to 1.
	Done  float64
	Ended bool
}

// follow reports some work from its beginning to its end.
func (c *Catalogue) follow(name string, seconds float64, work func(report func(done float64)) error) error {
	if c.OnProgress == nil {
		return work(nil)
	}
	var mutex sync.Mutex
	p := Progress{Name: name, Seconds: seconds}
	c.OnProgress(p)
	err := work(func(done float64) {
		mutex.Lock()
		defer mutex.Unlock()
		p.Done = done
		c.OnProgress(p)
	})
	p.Ended = true
	c.OnProgress(p)
	return err
}

// noteLacking has one note for all the boards of a puzzle that lack the same.
func (c *Catalogue) noteLacking(ctx context.Context, questions []question) error {
	const mostNamed = 8
	type group struct{ puzzle, holdings string }
	var groups []group
	boards := map[group][]string{}
	for _, q := range questions {
		lack, err := q.notKnown(ctx)
		if err != nil {
			return err
		}
		puzzle, board, _ := strings.Cut(solver.Name(q.Asked), " ")
		g := group{puzzle, "nothing"}
		if lack.Stored != nil {
			g.holdings = "only " + lack.Holdings()
		}
		if boards[g] == nil {
			groups = append(groups, g)
		}
		boards[g] = append(boards[g], board)
	}
	for _, g := range groups {
		named := boards[g]
		if len(named) > mostNamed {
			named = append(named[:mostNamed-1], words.Counted(len(named)-mostNamed+1, "more board"))
		}
		c.notef(Incomplete, "incomplete: for %s %s, the catalogue has %s", g.puzzle, words.All(named), g.holdings)
	}
	return nil
}
