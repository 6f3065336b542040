// Package base36 has the digits that keys are spelled with.
package base36

import (
	"strconv"
	"strings"
)

// Digits are in the order of their values, which is also that of their bytes. So keys sort as their numbers do.
const Digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// noDigit is past any column, square or move.
const noDigit = 1 << 30

var values = func() (table [256]int32) {
	for sign := range table {
		if table[sign] = int32(strings.IndexByte(Digits, byte(sign))); table[sign] < 0 {
			table[sign] = noDigit
		}
	}
	return table
}()

// Value is that of a digit. For any other byte it is past any column, square or move.
func Value(digit byte) int { return int(values[digit]) }

// Width is the digits that every number below a limit fits in.
func Width(limit int) int { return len(strconv.FormatInt(int64(limit-1), len(Digits))) }

// Append spells a number with just so many digits.
func Append(dst []byte, number, width int) []byte {
	dst = append(dst, Digits[:width]...)
	for i := 1; i <= width; i++ {
		dst[len(dst)-i] = Digits[number%len(Digits)]
		number /= len(Digits)
	}
	return dst
}

// Number reads one digit or more. Where they spell no number below a limit, it gives the limit or more.
func Number(text string, limit int) int {
	number := Value(text[0])
	for i := 1; i < len(text); i++ {
		number = min(number, limit)*len(Digits) + Value(text[i])
	}
	return number
}
