package textio

import (
	"math"
	"strconv"
)

// WholePercent returns a chance as a whole percentage, which is 0 or 100 only for a
// chance of exactly 0 or 1.
func WholePercent(chance float64) int {
	if chance == 0 || chance == 1 {
		return int(chance) * 100
	}
	return max(1, min(99, int(math.Round(chance*100))))
}

// Percent returns a chance to a tenth of a percent, as in "12.5%" or "50%". It never
// shows a doubtful thing as impossible or as certain, but as "under 0.1%" or "over 99.9%".
func Percent(chance float64) string {
	tenths := math.Round(chance * 1000)
	switch {
	case tenths == 0 && chance > 0:
		return "under 0.1%"
	case tenths == 1000 && chance < 1:
		return "over 99.9%"
	}
	return strconv.FormatFloat(tenths/10, 'f', -1, 64) + "%"
}
