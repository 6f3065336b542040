package read

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestLinesAsTheyAreSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("a ♛\r\nb")
	for _, file := range []string{"a ♛\nb", "a ♛\r\nb", "a ♛\rb", "a ♛\ufe0e\nb\ufe0f", "\ufeffa\u00a0♛\r\r\nb", wide} {
		if lines, err := Lines([]byte(file)); err != nil || len(lines) != 2 || lines[0].Text != "a ♛" || lines[1] != (Line{2, "b"}) {
			t.Errorf("%q gave %v, %v", file, lines, err)
		}
	}
	if _, err := Lines([]byte("a\n\x00b")); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
		t.Errorf("a binary file gave %v", err)
	}
}

func TestAListOverSeveralLinesIsOne(t *testing.T) {
	lines, _ := Lines([]byte("[\n[1,\n2\n],\n[3,\n(4)\n]"))
	want := []Line{{1, "["}, {2, "[1, 2 ],"}, {5, "[3,"}, {6, "(4)"}, {7, "]"}}
	if got := JoinBrackets(lines); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
