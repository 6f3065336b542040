package maze

import (
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/frontier"
)

// A network is the maze as a graph whose paths from the start's vertex to the
// finish are routes. All goals are the finish, since a route ends at the first.
//
// A network can be folded by a motion that swaps the start with the goal. Each
// square and its image are then one vertex, a path is the first half of a route
// that the motion leaves unchanged, and the finish is wherever two halves meet:
// on a square that the motion keeps in place, or across a step that it turns round.
type network struct {
	graph    frontier.Graph
	vertexOf []int32 // for each square; -1 for a wall
	start    int32
	finish   int32
}

// network numbers the vertices along the longer side, as a snake or not.
func (m *maze) network(fold board.Motion, snake bool) *network {
	n := &network{vertexOf: make([]int32, len(m.cells))}
	for square := range n.vertexOf {
		n.vertexOf[square] = -1
	}
	var finishes []board.Square
	owners := make([]board.Square, 0, len(m.cells))
	for square := range m.size.Sweep(snake) {
		image := fold.Apply(m.size, square)
		switch {
		case m.cells[square]&open == 0 || n.vertexOf[square] >= 0:
		case fold == board.Identity && m.isGoal(square), fold != board.Identity && image == square:
			finishes = append(finishes, square)
		default:
			n.vertexOf[square], n.vertexOf[image] = int32(len(owners)), int32(len(owners))
			owners = append(owners, square)
		}
	}
	n.finish, n.graph.Vertices = int32(len(owners)), len(owners)+1
	for _, square := range finishes {
		n.vertexOf[square] = n.finish
	}
	n.start, n.graph.Edges = n.vertexOf[m.start], make([]frontier.Edge, 0, 2*len(owners))
	for vertex, square := range owners {
		for step, stride := range m.strides {
			if !m.cells[square].allows(step) {
				continue
			}
			if to := n.across(square, square+stride); to > int32(vertex) {
				n.graph.Edges = append(n.graph.Edges, frontier.Edge{A: int32(vertex), B: to, Label: int32(int(square)*len(m.strides) + step)})
			}
		}
	}
	return n
}

// squaresOf is the step that an edge of the network stands for.
func (m *maze) squaresOf(e frontier.Edge) (from, to board.Square) {
	from = board.Square(int(e.Label) / len(m.strides))
	return from, from + m.strides[int(e.Label)%len(m.strides)]
}

// across is the vertex that a step between neighbours leads to.
func (n *network) across(from, to board.Square) int32 {
	if n.vertexOf[from] == n.vertexOf[to] {
		return n.finish
	}
	return n.vertexOf[to]
}

// foldFor returns the motion whose folded network holds the routes of a symmetry.
// Only a symmetry of one motion that swaps the start with the goal has one: any
// other has a motion that keeps the start, and so every square of the route.
func (m *maze) foldFor(symmetry board.Symmetry) (board.Motion, bool) {
	for _, motion := range m.Motions() {
		if motion.Reversed && board.SymmetryOf(motion.Board) == symmetry {
			return motion.Board, true
		}
	}
	return board.Identity, symmetry == solver.EveryClass
}

func (m *maze) CanHave(symmetry board.Symmetry) bool {
	_, folded := m.foldFor(symmetry)
	return folded || slices.ContainsFunc(m.axisClasses(), func(class solver.Class) bool { return class.Symmetry == symmetry })
}

// axisRoutes lists the routes that a motion keeps square for square. They run
// along a mirror's axis, so they are straight; a route of no steps is one too.
func (m *maze) axisRoutes() (routes []solver.Solution) {
	if m.isGoal(m.start) {
		return []solver.Solution{{m.start}}
	}
	for step, stride := range m.strides {
		route, square := solver.Solution{m.start}, m.start
		for !m.isGoal(square) && m.cells[square].allows(step) {
			square += stride
			route = append(route, square)
		}
		if !m.isGoal(square) {
			continue
		}
		for _, motion := range m.Motions()[1:] {
			if !motion.Reversed && motion.Board.Apply(m.size, square) == square {
				routes = append(routes, route)
				break
			}
		}
	}
	return routes
}
