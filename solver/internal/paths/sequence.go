package paths

import (
	"context"
	"errors"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/paths/frontier"
	"example.com/catalog/solver/internal/paths/planar"
	"example.com/catalog/solver/internal/work"
)

// A sequence counts the boards of one width, and keeps each sweep to go on with for the next.
type sequence struct {
	// method is that of a longer board, if that is a sweep, and cost what it takes there for each square.
	method string
	cost   cost

	plane  planar.Counter
	memory frontier.Strips
	strips map[stripKey][]*frontier.Strip
}

// A stripKey names the sweeps of one fold. One that turns a board end for end has a strip for odd lengths, and one for even.
type stripKey struct {
	width, parity int
	symmetry      board.Symmetry
}

// planned is a problem that embeds a Planner.
type planned interface{ planner() *Planner }

func (p *Planner) planner() *Planner { return p }

// NewSequence implements solver.Sequencer.
func (p *Planner) NewSequence() solver.Sequence {
	s := &sequence{strips: map[stripKey][]*frontier.Strip{}}
	return func(p solver.Problem) (solver.Counting, error) { return s.counting(p.(planned).planner()) }
}

// counting makes a trial only until a board is best swept, since that sweep passes through every shorter board.
func (s *sequence) counting(p *Planner) (solver.Counting, error) {
	size := p.problem.Size()
	if p.problem.Board() != size.String() {
		return p.Counting()
	}
	squares := float64(size.Area())
	if s.method != "" {
		scaled := s.cost
		scaled.steps *= squares
		if counting, err := p.plan(request{sequence: s}, []engine{engineNamed(s.method)[0].costing(scaled)}); err == nil {
			return counting, nil
		}
	}
	counting, err := p.plan(request{sequence: s}, engines)
	// Any other method would have to count each shorter board afresh.
	const worthOfSharing = 3
	if err == nil && counting.Units > 1 {
		swept, err := p.plan(request{sequence: s}, []engine{sweepEngine})
		if err == nil && swept.Seconds < worthOfSharing*counting.Seconds && swept.Memory < work.MostBytes/8 {
			counting = swept
		}
	}
	if counting.Method == sweepEngine.name || counting.Method == planarEngine.name {
		// A shorter board may fit where this one does not, so it is tried.
		s.method, s.cost = counting.Method, cost{steps: counting.Seconds * work.StepsASecond / squares, bytes: counting.Memory}
	}
	return counting, err
}

// hasModelFor reports whether a count's board is a rectangle that shares its first rows with a longer one.
func (s *sequence) hasModelFor(c *count) bool { return c.rules.OnRectangle != nil && c.IsRectangle }

// byStrips counts a problem's folds by the strips where it can.
func (s *sequence) byStrips(c *count, otherwise foldCounter) foldCounter {
	return func(ctx context.Context, symmetry board.Symmetry, budget solver.Budget) (*big.Int, error) {
		size := c.Graph.Size
		key, length := stripKey{width: size.Rows, symmetry: symmetry}, size.Cols
		if turnsEndForEnd(symmetry) {
			key.parity, length = length%2, length/2
		}
		rows := length - 2*c.Graph.Reach // between the head and the tail
		if !s.hasModelFor(c) || size.Rows >= size.Cols || size.Rows == 1 || rows < 0 {
			return otherwise(ctx, symmetry, budget)
		}
		paths, err := s.count(ctx, c, key, rows, budget)
		if err == nil {
			return c.solutions(paths), nil
		}
		s.memory, s.strips = frontier.Strips{}, map[stripKey][]*frontier.Strip{}
		if errors.Is(err, solver.ErrMemory) {
			// One board at a time takes less.
			return otherwise(ctx, symmetry, budget)
		}
		return nil, err
	}
}

func turnsEndForEnd(symmetry board.Symmetry) bool {
	return symmetry.Has(board.HalfTurn) || symmetry.Has(board.MirrorLR)
}

func (s *sequence) count(ctx context.Context, c *count, key stripKey, rows int, budget solver.Budget) (*big.Int, error) {
	strips, err := s.stripsOf(c, key)
	total := new(big.Int)
	for i := 0; i < len(strips) && err == nil; i++ {
		var cycles *big.Int
		if cycles, err = strips[i].Count(ctx, rows, budget.Memory); err == nil {
			total.Add(total, cycles)
		}
	}
	return total, err
}

// stripsOf plans on a model board that is long enough for its head, a row and its tail to know nothing of each other.
func (s *sequence) stripsOf(c *count, key stripKey) (strips []*frontier.Strip, err error) {
	if strips, planned := s.strips[key]; planned {
		return strips, nil
	}
	reach := c.Graph.Reach
	size := board.Size{Rows: key.width, Cols: 2*max(4*reach+2, key.width) + key.parity}
	model := c.rules.OnRectangle(size)
	f := model.Graph.TourFold(key.symmetry, false)
	rows, length := frontier.Rows{Own: len(f.Vertices)}, size.Cols
	for f.Vertices[rows.Each].Square()%board.Square(size.Cols) == 0 {
		rows.Each++
	}
	if turnsEndForEnd(key.symmetry) {
		length /= 2
	}
	rows.Head, rows.Tail = reach*rows.Each, rows.Own-(length-reach)*rows.Each
	inRows := func(g frontier.Graph) frontier.Graph { return g }
	for _, part := range model.cyclesOf(f, inRows) {
		strip, err := s.memory.New(part.graph, part.odd, rows)
		if err != nil {
			return nil, err
		}
		strips = append(strips, strip)
	}
	s.strips[key] = strips
	return strips, nil
}
