package wire

import (
	"strings"

	"github.com/gridkit/gridkit/mines"
)

// Board is a dealt Minesweeper board.
type Board struct {
	Grid  []string `json:"grid"`
	Mines int      `json:"mines"`
	Start *Cell    `json:"start"` // null if no cell was kept safe
	Seed  uint64   `json:"seed,string"`
}

// NewBoard describes a board of this seed's series.
func NewBoard(board *mines.Board, seed uint64) Board {
	return Board{Grid: strings.Fields(board.String()), Mines: board.Mines.Count(), Start: optionalCell(board.Start), Seed: seed}
}

// BoardStats are a Minesweeper board's statistics.
type BoardStats struct {
	ThreeBV  int `json:"3bv"`
	Openings int `json:"openings"`
	Islands  int `json:"islands"`
	ZiNi     int `json:"zini"`
	Width    int `json:"width"`
	Height   int `json:"height"`
	Mines    int `json:"mines"`
}

// NewBoardStats describes a board and its statistics.
func NewBoardStats(board *mines.Board, stats mines.Stats) BoardStats {
	spec := board.Spec()
	return BoardStats{
		ThreeBV: stats.ThreeBV, Openings: stats.Openings, Islands: stats.Islands, ZiNi: stats.ZiNi,
		Width: spec.Size.X, Height: spec.Size.Y, Mines: spec.Mines,
	}
}
