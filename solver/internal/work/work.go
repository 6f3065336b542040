// Package work has the measure by which the engines of a count are compared.
package work

// StepsASecond makes a step about a nanosecond of one core. Choices go by steps and not by time, so every machine makes the same.
const StepsASecond = 1e9

// A count is within reach if it takes fewer steps than a Year has, and a large machine holds it in MostBytes.
const Year, MostBytes = 365 * 24 * 60 * 60 * StepsASecond, 16e9

// Excess is how many times a count passes what is within reach, or 1 if it does not.
func Excess(steps, bytes float64) float64 { return max(steps/Year, bytes/MostBytes, 1) }
