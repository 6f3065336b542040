package text

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// A remark follows an answer: a comment, words in brackets, further cells of words, or a full stop.
	remarkPattern = regexp.MustCompile(`\s*(?:\s(?:#|//|-+ \pL\pL).*|\([^()]*\pL\pL[^()]*\)\.?|(?:[,;\t]\s*"?\pL[^\d,;\t]*)+|\.)[\s,;]*$`)
	datePattern   = regexp.MustCompile(`\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?:\d\d(?::\d\d)?|(?:19|20)\d\d)\b`)
	wordPattern   = regexp.MustCompile(`\pL\pL|[\p{Han}\p{Hiragana}\p{Katakana}]`)
	// These are traces of an answer: packed digits, packed steps, several direction words, or several squares.
	answerPattern = regexp.MustCompile(`\d{5}|[UDLR]{4}|[udlr]{5}|(?i:\b(?:up|down|left|right)\b.*){3}|(?:\b[QN]?[a-z]\d\d?\b.*){3}`)
)

// unlabelled lists what may be left of a line without its label and its remark, most likely first.
func unlabelled(line string) (rests []string) {
	const mostCuts = 6
	add := func(rest string) {
		if rest != line {
			rests = append(rests, rest)
		}
		if bare := remarkPattern.ReplaceAllString(rest, ""); bare != rest {
			rests = append(rests, bare)
		}
	}
	add(line)
	if at := strings.IndexAny(line, ":="); at > 0 {
		add(line[at+1:])
		if last := strings.LastIndexAny(line, ":="); last > at {
			add(line[last+1:])
		}
	}
	// Each cell of a label has a letter. Where only spaces mark its end, it has no digit.
	for _, separators := range []string{",;\t", " "} {
		for rest, cuts := strings.TrimSpace(line), 0; cuts < mostCuts; cuts++ {
			at := strings.IndexAny(rest, separators)
			if at < 0 || !wordPattern.MatchString(rest[:at]) || answerPattern.MatchString(rest[:at]) || separators == " " && strings.ContainsFunc(rest[:at], unicode.IsDigit) {
				break
			}
			rest = strings.TrimSpace(rest[at+1:])
			add(rest)
		}
	}
	return rests
}

// isTitle reports whether a line is words, rather than an answer with a slip in it.
func isTitle(line string) bool {
	line = datePattern.ReplaceAllString(line, "")
	letters := len(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return 'a'
		}
		return -1
	}, line))
	return wordPattern.MatchString(line) && !answerPattern.MatchString(line) && len(numberPattern.FindAllString(line, -1)) <= 3+letters/4
}

// isBrief reports whether a line has a number or a date, but too little else to be an answer.
func isBrief(line string) bool {
	numbers := numberPattern.FindAllString(line, -1)
	if undated := datePattern.ReplaceAllString(line, ""); len(numbers) > 1 && undated != line {
		return !strings.ContainsFunc(undated, unicode.IsDigit)
	}
	return len(numbers) > 0 && len(numbers) <= 2 && len(strings.Join(numbers, "")) <= 2+len(numbers)/2*2 && !answerPattern.MatchString(line)
}
