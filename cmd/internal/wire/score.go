package wire

import "github.com/gridkit/gridkit/mines/solve"

// A Score is how the solver did in some games. Low and High bound its true
// rate with 95% confidence.
type Score struct {
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	Rate    float64 `json:"rate"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Stopped bool    `json:"stopped,omitempty"` // before all the games were played
}

// NewScore returns the JSON form of a score.
func NewScore(score solve.Score, stopped bool) Score {
	low, high := score.Interval()
	return Score{Games: score.Games, Wins: score.Wins, Rate: score.Rate(), Low: low, High: high, Stopped: stopped}
}
