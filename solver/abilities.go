package solver

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"

	"example.com/catalog/solver/board"
)

var (
	// ErrMemory ends a count that would not fit.
	ErrMemory = errors.New("the count does not fit in memory")
	// ErrSteps ends a trace that used up its steps.
	ErrSteps = errors.New("out of steps")
)

// Refusal is an error in what was asked for, found before any work was done.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Counter is a Problem that can count without listing.
type Counter interface {
	// Counting may return a Refusal.
	Counting() (Counting, error)
	// Recounting counts again by a method that neither Listing nor Counting
	// uses in that form. For one symmetry, only its figure need be filled in.
	Recounting(only board.Symmetry) (Counting, error)
}

// ConditionCounter is a Counter that can count the solutions that meet some conditions.
// Only Solutions is filled in. A condition that it cannot honour is a Misuse.
type ConditionCounter interface {
	CountingWhere(where []Condition) (Counting, error)
	// RecountingWhere does so by another method.
	RecountingWhere(where []Condition) (Counting, error)
}

// SymmetryCounter is a Counter that can count the solutions in the classes of a symmetry's Kind,
// which is not that of board.None. Only Solutions is filled in. It may return a Refusal.
type SymmetryCounter interface {
	CountingSymmetric(only board.Symmetry) (Counting, error)
}

// MethodCounter is a Counter that chooses among several methods. Work that is stored in part
// goes on by the one that gives its Split and its number of units, whichever would be chosen now.
type MethodCounter interface {
	// Methods lists the values that a Counting's Method can have.
	Methods() []string
	// CountingBy is as Counting, CountingSymmetric or CountingWhere. A method that cannot do that count gives a Refusal.
	CountingBy(method string, only board.Symmetry, where []Condition) (Counting, error)
}

// LengthCounter is a Counter whose whole count fills in the Lengths of its tallies.
type LengthCounter interface{ CountsByLength() }

// Placer is a Problem whose solutions are pieces on a board.
type Placer interface {
	// Pieces is how many a solution has, if that is fixed.
	Pieces() (number int, isFixed bool)
	// Rule tells a person what to do, in a sentence or two.
	Rule() string
}

// Sequencer is a Counter whose count can go on from that of a shorter board.
type Sequencer interface{ NewSequence() Sequence }

// A Sequence gives what Counting would for each of a puzzle's problems of one width. The counts share their
// work if they are asked for with the longest board first, and are then run one after another from the shortest.
type Sequence func(Problem) (Counting, error)

// ListingCoster is a Problem whose listing may take far longer to find than to store.
type ListingCoster interface {
	// ListingCost is roughly the time of all the units on one core, and the bytes that one holds. Estimate must be finite.
	ListingCost(only board.Symmetry) (seconds, memory float64)
}

// Mover is a Problem whose solutions go from square to square.
type Mover interface {
	// IsMove says whether two squares are a move apart, whatever stands between them.
	IsMove(a, b board.Square) bool
	// MoveName is such as "knight's move".
	MoveName() string
}

// Holed is a Puzzle whose boards may have holes.
type Holed interface {
	OnShape(board.Shape) (Problem, error)
}

// Shaped is a Problem whose board may have holes.
type Shaped interface{ Shape() board.Shape }

// ShapeOf is a problem's board, with its holes if it is Shaped.
func ShapeOf(p Problem) board.Shape {
	if shaped, ok := p.(Shaped); ok {
		return shaped.Shape()
	}
	return board.Shape{Size: p.Size()}
}

// BoardNamer is a Problem that keeps the name that its board was given, such as that of its file.
type BoardNamer interface{ BoardName() string }

// BoardName is that name, or is empty.
func BoardName(p Problem) string {
	if namer, ok := p.(BoardNamer); ok {
		return namer.BoardName()
	}
	return ""
}

// Leaper is a Problem whose keys have a digit, in base 36, for each move. The SQL views decode them by its strides.
type Leaper interface {
	// Strides is what each of those moves adds to a square.
	Strides() []board.Square
}

// Explainer is a Problem that can sometimes see at a glance that there is no solution.
type Explainer interface {
	// WhyNone gives a plain reason why no solution meets the conditions, or nothing if it sees none.
	WhyNone(where []Condition) string
}

// WhyNone is the reason that a problem gives, if it is an Explainer.
func WhyNone(p Problem, where []Condition) string {
	if explainer, ok := p.(Explainer); ok {
		return explainer.WhyNone(where)
	}
	return ""
}

// Weigher is a Problem whose keys may be much shorter than its board has squares.
type Weigher interface {
	// KeyLength is roughly the bytes of a key in a listing, whose Estimate must be finite.
	KeyLength(only board.Symmetry) float64
}

// Wish describes the solutions that Find is to give. The zero Wish is for any one.
type Wish struct {
	// Where has the conditions to meet. A finder refuses one that it cannot honour.
	Where []Condition
	// Limit is the most solutions to give; 0 means 1.
	Limit int
	// Seed, unless it is 0, leads to other solutions than the usual ones. They are not uniform.
	Seed uint64
}

// Finding is what a Find learnt beside its solutions.
type Finding struct {
	// Exhausted is set if there is no other solution of the wished kind.
	Exhausted bool
	// Note says why there is none, or what else is worth knowing.
	Note string
}

// Finder is a Problem that can give solutions without listing them all.
type Finder interface {
	// Find emits up to wish.Limit different solutions, the same ones on every
	// call. A nil error with fewer than that means there are no more. It may
	// return a Refusal. The solution is only valid during the call to emit.
	Find(ctx context.Context, wish Wish, emit func(Solution) error) (Finding, error)
}

// LimitedFinder is a Finder that takes conditions, or refuses large boards.
type LimitedFinder interface {
	// CanFind says whether Find would give one solution, or a reason. So a search that would be refused is never advised.
	CanFind(where []Condition) bool
}

// FinderOf is a problem's Finder, or a Refusal if it has none.
func FinderOf(p Problem) (Finder, error) {
	finder, ok := p.(Finder)
	if !ok {
		return nil, Refusal(Name(p) + " has no way to find one solution; solve it instead")
	}
	return finder, nil
}

// FindOne gives a solution that meets some conditions, or nil if there is none. That of a maze is a shortest route.
func FindOne(ctx context.Context, p Problem, where ...Condition) (found Solution, finding Finding, err error) {
	finder, err := FinderOf(p)
	if err != nil {
		return nil, finding, err
	}
	finding, err = finder.Find(ctx, Wish{Where: where, Limit: 1}, func(s Solution) error {
		found = slices.Clone(s)
		return nil
	})
	return found, finding, err
}

// ShortestFinder is a Finder that gives only the shortest of its routes.
type ShortestFinder interface {
	// HasSeveralRoutes reports whether there is more than one, of any length.
	HasSeveralRoutes() bool
}

// FindAnswer gives a solution that meets a problem's clues, or nil if there is none, and says whether
// there are others. After an error it may still give one, but whether there are others is not known.
func FindAnswer(ctx context.Context, p Problem) (answer Solution, hasOthers bool, err error) {
	finder, err := FinderOf(p)
	if err != nil {
		return nil, false, err
	}
	_, err = finder.Find(ctx, Wish{Limit: 2}, func(s Solution) error {
		if hasOthers = answer != nil; !hasOthers {
			answer = slices.Clone(s)
		}
		return nil
	})
	if maze, ok := p.(ShortestFinder); ok && answer != nil && !hasOthers {
		hasOthers = maze.HasSeveralRoutes()
	}
	return answer, hasOthers, err
}

// Carver is a Problem that is the outline of mazes.
type Carver interface {
	// Carve draws one in which there is just one way between any two rooms, and gives its route. It may return a Refusal.
	Carve(ctx context.Context, random *rand.Rand) (Problem, Solution, error)
}

// Action is what a textbook search can do.
type Action uint8

// The actions.
const (
	Placed Action = iota
	Retreated
	Solved
)

func (a Action) String() string { return [...]string{"place", "retreat", "solution"}[a] }

// Event is one thing that a textbook search does. A solution has the square that was placed last.
type Event struct {
	Action Action
	Square board.Square
	// Name is the square as the puzzle writes it.
	Name string
	// Depth is the number of the queen, of the tour's square or of the route's step.
	Depth int
}

// Lesson holds the settings of a trace. The zero Lesson is the usual search. A tracer refuses those it has no use for.
type Lesson struct {
	// Steps tells every placement and retreat.
	Steps bool
	// OnEvent, if not nil, is told the same. An error from it ends the search.
	OnEvent func(Event) error
	// First ends the search at its first solution.
	First bool
	// MaxSteps ends the search with ErrSteps; 0 means 20,000,000.
	MaxSteps int
	// Start, if not nil, is a tour's first square.
	Start *board.Square
	// Order is that in which moves are tried, such as DRUL.
	Order       string
	NoHeuristic bool
}

// Tracer is a Problem with a textbook search to show.
type Tracer interface {
	// Trace writes the result to out. Remarks beside it go to notes, unless that is nil.
	Trace(ctx context.Context, lesson Lesson, out, notes io.Writer) error
}

// Flaw is an error of Check that can be pointed at on the board.
type Flaw struct {
	Reason string
	// Squares are the one that is to blame, or the two that do not go together.
	Squares []board.Square
	// FromZero is set if the reason numbers a tour's squares from 0, as the answer did.
	FromZero bool
	// Numbered, if not nil, is a whole board whose numbers make no one path, in the order of those numbers.
	Numbered []NumberedSquare
}

// NumberedSquare is a square with the number that an answer gave it.
type NumberedSquare struct {
	Square board.Square
	Number int
}

func (f Flaw) Error() string { return f.Reason }

// Answer is one solution as a user wrote it.
type Answer struct {
	Line     int
	Solution Solution
	// FromOne, if not nil, is another solution that it is if its numbers count from 1, and not from 0.
	FromOne Solution
	// Fault says why the text gives no solution. Any squares beside it are as far as it made sense.
	Fault error
	// Unclear is set if the Fault is only that it could not be read for sure, and None if it says that there is no solution.
	Unclear, None bool
	// Remark says how it was read, where that is not the usual way.
	Remark string
}

// AnswerReader is a Problem that reads users' solutions.
type AnswerReader interface {
	// ReadAnswers also returns notes on what was skipped or assumed.
	ReadAnswers(io.Reader) (answers []Answer, notes []string, err error)
}

// NotationReader is an AnswerReader that can keep to one notation, unless that is empty, and ignore the lines that match some patterns.
type NotationReader interface {
	ReadAnswersAs(r io.Reader, notation string, ignore []*regexp.Regexp) (answers []Answer, notes []string, err error)
}

// Drawn is a Puzzle whose boards may also be built in by name or drawn in files.
type Drawn interface {
	Named(name string) (Problem, bool)
	// Read also returns a sentence that says how the drawing was understood.
	Read(r io.Reader, marks Marks) (problem Problem, reading string, err error)
	// Mark moves the start and goals of one of this puzzle's problems.
	Mark(Problem, Marks) (Problem, error)
	// Define writes one of this puzzle's problems in the form that Restore reads, or nothing if its size says all.
	Define(Problem) string
	Restore(definition string) (Problem, error)
}
