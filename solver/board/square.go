package board

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Square is a square's index in reading order, from 0 at the top left.
type Square int

// At is the square in a row and column, both from 0.
func (s Size) At(row, col int) Square { return Square(row*s.Cols + col) }

// RowCol is the inverse of At.
func (s Size) RowCol(square Square) (row, col int) {
	return int(square) / s.Cols, int(square) % s.Cols
}

// Contains reports whether the row and column are on the board.
func (s Size) Contains(row, col int) bool {
	return row >= 0 && row < s.Rows && col >= 0 && col < s.Cols
}

// Name is the square's chess name: a1 is bottom left, and aa follows z.
func (s Size) Name(square Square) string { return string(s.AppendName(nil, square)) }

// Names gives each square's chess name.
func (s Size) Names(squares []Square) (names []string) {
	for _, square := range squares {
		names = append(names, s.Name(square))
	}
	return names
}

// AppendName appends the square's chess name.
func (s Size) AppendName(dst []byte, square Square) []byte {
	row, col := s.RowCol(square)
	return strconv.AppendInt(appendFile(dst, col), int64(s.Rows-row), 10)
}

// File is the letters that name a column.
func File(col int) string { return string(appendFile(nil, col)) }

func appendFile(dst []byte, col int) []byte {
	if col >= 26 {
		dst = appendFile(dst, col/26-1)
	}
	return append(dst, byte('a'+col%26))
}

// Pair is the square written as row,col.
func (s Size) Pair(square Square) string {
	row, col := s.RowCol(square)
	return strconv.Itoa(row) + "," + strconv.Itoa(col)
}

var pairPattern = regexp.MustCompile(`^\(?(-?\d{1,9})\s*,\s*(-?\d{1,9})\)?$`)

// ParseSquare reads a chess name, or row,col from 0 at the top left.
func (s Size) ParseSquare(text string) (Square, error) {
	typed := strings.ToLower(strings.TrimSpace(text))
	// Chess names come by the million, so they are read without a pattern.
	col, letters := 0, 0
	for ; letters < min(len(typed), 6) && typed[letters] >= 'a' && typed[letters] <= 'z'; letters++ {
		col = col*26 + int(typed[letters]-'a') + 1
	}
	if rank, err := strconv.ParseUint(typed[letters:], 10, 30); letters > 0 && err == nil {
		if !s.Contains(s.Rows-int(rank), col-1) {
			return 0, fmt.Errorf("%s is off the %s board; squares go from a1 to %s", typed, s, s.Name(Square(s.Cols-1)))
		}
		return s.At(s.Rows-int(rank), col-1), nil
	}
	parts := pairPattern.FindStringSubmatch(typed)
	if parts == nil {
		return 0, fmt.Errorf("%q is not a square; write it as in chess (a1) or as row,col from 0", text)
	}
	row, _ := strconv.Atoi(parts[1])
	col, _ = strconv.Atoi(parts[2])
	if !s.Contains(row, col) {
		return 0, fmt.Errorf("%s is off the %s board; squares are row,col from 0,0 to %d,%d", typed, s, s.Rows-1, s.Cols-1)
	}
	return s.At(row, col), nil
}
