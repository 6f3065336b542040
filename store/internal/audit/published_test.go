package audit

import (
	"math/big"
	"strings"
	"testing"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/internal/entry"
)

func TestEveryPublishedFigureIsRead(t *testing.T) {
	if lines := strings.Count(publishedCSV, "\n"); len(published()) != lines-1 {
		t.Fatalf("%d figures in %d lines", len(published()), lines)
	}
	for _, f := range published() {
		p, err := puzzles.Problem(f.puzzle, f.board)
		if err != nil || p.Size() != p.Size().Upright() || f.source == "" || strings.Trim(f.classes+f.solutions, "0123456789") != "" {
			t.Errorf("%+v could never be compared: %v", f, err)
		}
	}
}

func TestEachKindOfFigureIsCompared(t *testing.T) {
	p, _ := puzzles.Problem("queens", "8")
	for want, classes := range map[string][3]int64{"": {92, 11, 1}, "93 solutions": {93, 11, 1}, "13 classes": {92, 12, 1}, "10 none classes": {92, 10, 2}} {
		figures := entry.Figures{
			Solutions: big.NewInt(classes[0]), Classes: big.NewInt(classes[1] + classes[2]),
			BySymmetry: map[board.Symmetry]*big.Int{board.None: big.NewInt(classes[1]), board.Rot180: big.NewInt(classes[2])},
		}
		sources, err := compare(p, entry.Scope{}, figures)
		if want == "" && (err != nil || len(sources) == 0) || want != "" && (err == nil || !strings.HasPrefix(err.Error(), want)) {
			t.Errorf("%v gave %v, %v; want %q", classes, sources, err, want)
		}
	}
}

func TestASourceOfSeveralFiguresIsNamedOnce(t *testing.T) {
	p, _ := puzzles.Problem("closed-tours", "6x6")
	sources, err := compare(p, entry.Scope{}, entry.Figures{
		Solutions: big.NewInt(9862), Classes: big.NewInt(1245),
		BySymmetry: map[board.Symmetry]*big.Int{board.None: big.NewInt(1223), board.Rot180: big.NewInt(17), board.Rot90: big.NewInt(5)},
	})
	if err != nil || strings.Count(strings.Join(sources, "; "), "Jelliss") != 1 {
		t.Errorf("%q, %v", sources, err)
	}
}
