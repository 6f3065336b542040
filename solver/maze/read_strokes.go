package maze

import (
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver/internal/text"
)

// Other kinds of wall drawing are read by drawing them again with posts and bars:
//
//	┌───┐     _____      :--:--:      +-+-+
//	├─╴ │     |__ |      I     I      |   |
//	└───┘     |___|      :--:  :      +-+ +
//	                     I     I      |   |
//	                     :--:--:      +-+-+

var otherPostsPattern = regexp.MustCompile(`^\s*[+.:](?:(?:--+|==+|  +)[+.:])+\s*$`)

func isOtherPostLine(line text.Line) bool {
	return strings.ContainsAny(line.Text, "-=") && otherPostsPattern.MatchString(line.Text)
}

func redrawPosts(lines []text.Line) []text.Line {
	strokes := []*strings.Replacer{strings.NewReplacer(".", "+", ":", "+", "=", "-"), strings.NewReplacer("I", "|", "!", "|")}
	for i := range lines {
		lines[i].Text = strokes[i%2].Replace(lines[i].Text)
	}
	return lines
}

// The box-drawing characters by the arms that they have.
const (
	armsUp   = "│┃║└┘├┤┴┼╵╰╯┗┛┣┫┻╋╹╚╝╠╣╩╬"
	armsDown = "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬"
	flats    = "─━═"
	uprights = "│┃║"
)

func isBoxGlyph(r rune) bool { return r >= '─' && r <= '╿' }

func isBoxTop(line text.Line) bool {
	return strings.ContainsAny(line.Text, "┌┐┬╷╭╮┏┓┳╻╔╗╦") && !strings.ContainsFunc(line.Text, isForeignLetter)
}

// hasRoomLines reports whether every second line has no stroke but upright ones.
func hasRoomLines(lines []text.Line) bool {
	for i := 1; i < len(lines); i += 2 {
		if strings.ContainsFunc(lines[i].Text, func(r rune) bool { return isBoxGlyph(r) && !strings.ContainsRune(uprights, r) }) {
			return false
		}
	}
	return len(lines)%2 == 1
}

// redrawBoxes makes the lines of rooms where there are none: two posts have a wall between them if their arms meet.
func redrawBoxes(lines []text.Line) (redrawn []text.Line) {
	spacious := hasRoomLines(lines)
	for i, line := range lines {
		redrawn = append(redrawn, text.Line{Number: line.Number, Text: strings.Map(func(r rune) rune {
			switch {
			case strings.ContainsRune(flats, r):
				return '-'
			case strings.ContainsRune(uprights, r):
				return '|'
			case isBoxGlyph(r):
				return '+'
			}
			return r
		}, line.Text)})
		if spacious || i+1 == len(lines) {
			continue
		}
		rooms, next := []rune(line.Text), []rune(lines[i+1].Text)
		for at, above := range rooms {
			if rooms[at] = ' '; at < len(next) && strings.ContainsRune(armsDown, above) && strings.ContainsRune(armsUp, next[at]) {
				rooms[at] = '|'
			}
		}
		redrawn = append(redrawn, text.Line{Number: line.Number, Text: string(rooms)})
	}
	return redrawn
}

var underscoresPattern = regexp.MustCompile(`^[\s".,]*_[_. ]*[\s",;]*$`)

// underscoreTop is a line of underscores, above lines that have bars as well; or -1.
func underscoreTop(lines []text.Line) int {
	top := slices.IndexFunc(lines, func(line text.Line) bool { return underscoresPattern.MatchString(line.Text) })
	if top < 0 || !slices.ContainsFunc(lines[top+1:min(top+5, len(lines))], func(line text.Line) bool { return strings.Contains(line.Text, "|") }) {
		return -1
	}
	return top
}

func splitsAFloor(lines []text.Line, indent, pitch int) bool {
	return slices.ContainsFunc(lines, func(line text.Line) bool {
		for at := indent + 1; at+pitch-1 <= len(line.Text); at += pitch {
			if room := line.Text[at : at+pitch-1]; strings.Contains(room, "_") && strings.Contains(room, " ") {
				return true
			}
		}
		return false
	})
}

// redrawUnderscores splits each line into its rooms and the floors beneath them.
func redrawUnderscores(lines []text.Line) (redrawn []text.Line, err error) {
	indent, pitch, width := measure(lines[1:], "|")
	// With few bars, a floor that ends between two shows that the rooms are narrower.
	for bars := pitch; pitch > 1 && (bars%pitch != 0 || splitsAFloor(lines[1:], indent, pitch)); {
		pitch--
	}
	if pitch < 2 {
		return nil, lines[1].Errorf("the bars and floors of this wall drawing are not evenly spaced")
	}
	for i, line := range lines {
		padded, floors := line.Text+strings.Repeat(" ", max(width-len(line.Text), 0)), strings.Builder{}
		floors.WriteString(strings.Repeat(" ", indent) + "+")
		for at := indent + 1; at < width; at += pitch {
			room, stroke := padded[at:at+pitch-1], " "
			if strings.Contains(room, "_") {
				stroke = "-"
			} else if !strings.Contains(room, " ") && i > 0 && i+1 < len(lines) {
				return nil, line.Errorf("%q hides whether its room has a floor; remove it, and pass --start and --goal", room)
			}
			floors.WriteString(strings.Repeat(stroke, pitch-1) + "+")
		}
		if i > 0 {
			redrawn = append(redrawn, text.Line{Number: line.Number, Text: strings.NewReplacer("_", " ", ".", " ").Replace(line.Text)})
		}
		redrawn = append(redrawn, text.Line{Number: line.Number, Text: floors.String()})
	}
	return redrawn, nil
}
