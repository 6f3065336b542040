package render

import (
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"
)

// Roughly says a time in its largest unit that it has two of. It takes seconds, as a count may outlast any Duration.
func Roughly(seconds float64) string {
	const minute, hour, day, year = 60, 60 * 60, 24 * 60 * 60, 365 * 24 * 60 * 60
	for _, unit := range []struct {
		seconds float64
		name    string
	}{{year, "years"}, {day, "days"}, {hour, "hours"}, {minute, "minutes"}} {
		if seconds >= 1.5*unit.seconds {
			return fmt.Sprintf("about %.0f %s", seconds/unit.seconds, unit.name)
		}
	}
	switch {
	case seconds >= 50:
		return "about a minute"
	case seconds >= 1.5:
		return fmt.Sprintf("about %.0f seconds", seconds)
	}
	return "about a second"
}

// Counted writes a number with its noun.
func Counted[N int | int64](number N, one, many string) string {
	if number == 1 {
		return "1 " + one
	}
	return Grouped(fmt.Sprint(number)) + " " + many
}

// Figure writes a count in decimal, or nothing if it is unknown.
func Figure(count *big.Int) string {
	if count == nil {
		return ""
	}
	return count.String()
}

func grouped(count *big.Int) string {
	if count.IsInt64() {
		return humanize.Comma(count.Int64())
	}
	return humanize.BigComma(count)
}
