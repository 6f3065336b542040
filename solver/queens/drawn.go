package queens

import (
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// A row with one of the sure glyphs has no other queens; in any other row the likely ones are queens.
const (
	sureQueens   = "Qq♛♕"
	likelyQueens = "Xx*1"
	emptyGlyphs  = "._-0·□■#oO"
)

var rankPattern = regexp.MustCompile(`^\s*\d+\s+([.Q|].*?)(?:\s+\d+\s*)?$|^(.*[.Q|])\s+\d+\s*$`)

// drawnRow reads a row of a drawn board as 1 for a queen and 0 for none, or returns nil.
func (p *problem) drawnRow(line string) (row []int) {
	if ranked := rankPattern.FindStringSubmatch(line); ranked != nil && strings.ContainsAny(line, sureQueens) {
		line = ranked[1] + ranked[2]
	}
	cells := p.drawnCells(strings.ReplaceAll(line, "[ ]", "[.]"))
	glyphs, queens := strings.Join(cells, ""), likelyQueens
	// Zeros and ones are a list of columns on the smallest boards, or if they are too few for a row.
	if strings.Trim(glyphs, "01") == "" && (p.n <= 2 || len(glyphs) < p.n-1 || len(cells) > 1 && len(cells) < len(glyphs) && len(glyphs) != p.n*p.n) {
		return nil
	}
	if strings.ContainsAny(glyphs, sureQueens) {
		queens = sureQueens
	}
	for _, glyph := range glyphs {
		if !strings.ContainsRune(sureQueens+likelyQueens+emptyGlyphs, glyph) {
			return nil
		}
		row = append(row, oneIf(strings.ContainsRune(queens, glyph)))
	}
	if len(row) != p.n && (!slices.Contains(row, 1) || 2*len(row) < p.n) {
		return nil
	}
	return row
}

// drawnCells splits a row. Between bars or separators, an empty cell is an empty square.
func (p *problem) drawnCells(line string) []string {
	separator, bars := text.Separator(line), strings.Count(line, "|")
	if bars > 2 {
		if separator = '|'; bars > p.n {
			_, line, _ = strings.Cut(line, "|")
		}
	}
	cells := text.Tokens(line)
	if separator == 0 || len(strings.Join(cells, "")) >= p.n {
		return cells
	}
	cells = text.Cells(line, separator)
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] == "" {
			cells[i] = "."
		}
	}
	for len(cells) > p.n && cells[len(cells)-1] == "." {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func drawnQueens(cells []int) (s solver.Solution) {
	for square, cell := range cells {
		if cell == 1 {
			s = append(s, board.Square(square))
		}
	}
	return s
}
