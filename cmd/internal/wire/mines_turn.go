package wire

import "github.com/gridkit/gridkit/cmd/internal/app"

// MinesTurn is a game after one action.
type MinesTurn struct {
	Game      app.MinesSave `json:"game"`
	Position  Position      `json:"position"`
	Changed   bool          `json:"changed"`
	Running   bool          `json:"running"` // whether the clock runs
	MinesLeft int           `json:"mines_left"`
	Kind      string        `json:"kind"`   // under which to keep its best time
	Ranked    bool          `json:"ranked"` // whether its time can be one
	Hint      *Suggestion   `json:"hint,omitempty"`
	Odds      *Analysis     `json:"odds,omitempty"`
	Loss      *Review       `json:"loss,omitempty"`
	Figures   *Figures      `json:"figures,omitempty"`
}

// NewMinesTurn describes the result of a turn.
func NewMinesTurn(r *app.MinesTurnResult) MinesTurn {
	game := r.Game
	result := MinesTurn{
		Game: game.Save(), Position: NewPosition(game.Position(), r.Change), Changed: r.Changed, Running: game.Running(),
		MinesLeft: game.Position().MinesLeft(), Kind: game.Kind(), Ranked: game.Ranked(),
	}
	if r.Hint != nil {
		result.Hint = new(NewSuggestion(r.Hint))
	}
	if r.Odds != nil {
		result.Odds = new(NewAnalysis(game.Settings.Size, r.Odds))
	}
	if r.Loss != nil {
		result.Loss = new(NewReview(r.Loss))
	}
	if r.Figures != nil {
		result.Figures = new(NewFigures(r.Figures))
	}
	return result
}
