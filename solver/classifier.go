package solver

import (
	"bytes"
	"iter"
	"slices"

	"example.com/catalog/solver/board"
)

// Classifier finds the classes of one problem's valid solutions. It reuses its
// buffers, so each goroutine needs its own.
type Classifier struct {
	problem Problem
	size    board.Size
	motions []Motion
	image   image
	best    []byte
	ties    []board.Motion
	members []image
	inOrder []*image
	// images has each square's under each motion, once so many have been moved that the table pays.
	images [8][]board.Square
	moved  int
}

// An image is a solution after a motion.
type image struct {
	motion   Motion
	squares  Solution
	spelling []byte
}

// NewClassifier makes a classifier for the problem.
func NewClassifier(p Problem) *Classifier {
	return &Classifier{problem: p, size: p.Size(), motions: p.Motions()}
}

// move fills dst with the squares' images.
func (c *Classifier) move(dst, squares []board.Square, motion board.Motion) {
	const largestTable = 1 << 12
	if table := c.images[motion]; table != nil {
		for i, square := range squares {
			dst[i] = table[square]
		}
		return
	}
	copy(dst, squares)
	motion.ApplyAll(c.size, dst)
	if c.moved += len(squares); c.size.Area() <= largestTable && c.moved > len(c.images)*largestTable {
		c.images[motion] = motion.Images(c.size)
	}
}

// spell moves a solution into an image's buffers, and returns its spelling.
func (c *Classifier) spell(into *image, s Solution, motion Motion) []byte {
	into.motion, into.squares = motion, slices.Grow(into.squares[:0], len(s))[:len(s)]
	c.move(into.squares, s, motion.Board)
	if motion.Reversed {
		slices.Reverse(into.squares)
	}
	c.problem.Arrange(into.squares)
	into.spelling = c.problem.AppendSpelling(into.spelling[:0], into.squares)
	return into.spelling
}

// Classify returns the class of a solution, and the first motion that turns it
// into the canonical member.
func (c *Classifier) Classify(s Solution) (Class, Motion) {
	var toCanonical Motion
	for i, motion := range c.motions {
		switch order := bytes.Compare(c.spell(&c.image, s, motion), c.best); {
		case i == 0 || order < 0:
			c.best, c.image.spelling = c.image.spelling, c.best
			toCanonical, c.ties = motion, c.ties[:0]
		case order == 0:
			c.ties = append(c.ties, toCanonical.Board.Inverse().Then(motion.Board))
		}
	}
	return Class{string(c.best), board.SymmetryOf(c.ties...)}, toCanonical
}

// Canonical returns the class of a solution if no image of it spells smaller.
func (c *Classifier) Canonical(s Solution) (Class, bool) {
	c.best, c.ties = c.problem.AppendSpelling(c.best[:0], s), c.ties[:0]
	for _, motion := range c.motions[1:] {
		switch bytes.Compare(c.spell(&c.image, s, motion), c.best) {
		case -1:
			return Class{}, false
		case 0:
			c.ties = append(c.ties, motion.Board)
		}
	}
	return Class{string(c.best), board.SymmetryOf(c.ties...)}, true
}

// Symmetry is that of a solution itself, which may be another of its Kind than the canonical member's.
func (c *Classifier) Symmetry(s Solution) board.Symmetry {
	class, toCanonical := c.Classify(s)
	return class.Symmetry.Moved(toCanonical.Board.Inverse())
}

// Member is one solution of a class.
type Member struct {
	Spelling string
	Solution Solution
	// Motion turns the solution that the class was listed from into this one.
	Motion Motion
}

// Members lists the class of a solution in the order of its spellings.
func (c *Classifier) Members(s Solution) (members []Member) {
	for _, member := range c.distinctImages(s) {
		members = append(members, Member{string(member.spelling), slices.Clone(member.squares), member.motion})
	}
	return members
}

// EachMember is Members without the copies, so each solution lasts only until the classifier is asked again.
func (c *Classifier) EachMember(s Solution) iter.Seq2[Motion, Solution] {
	return func(yield func(Motion, Solution) bool) {
		for _, member := range c.distinctImages(s) {
			if !yield(member.motion, member.squares) {
				return
			}
		}
	}
}

// distinctImages has the first image with each spelling, in order.
func (c *Classifier) distinctImages(s Solution) []*image {
	if c.members == nil {
		c.members = make([]image, len(c.motions))
	}
	c.inOrder = c.inOrder[:0]
	for i, motion := range c.motions {
		c.spell(&c.members[i], s, motion)
		c.inOrder = append(c.inOrder, &c.members[i])
	}
	slices.SortStableFunc(c.inOrder, func(a, b *image) int { return bytes.Compare(a.spelling, b.spelling) })
	return slices.CompactFunc(c.inOrder, func(a, b *image) bool { return bytes.Equal(a.spelling, b.spelling) })
}
