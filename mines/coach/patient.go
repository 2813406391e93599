package coach

import (
	"context"
	"image"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// A patientPlayer opens what the real player opens, and also every cell that can
// be proved safe. It shows what would have come of putting a guess off.
//
// What it has opened stays open, so over a whole game it solves the board once.
type patientPlayer struct {
	game *mines.Game
	// stuck is the analysis of the game's position if that has no safe cell left,
	// and otherwise nil.
	stuck *solve.Analysis
}

// follow opens some safe cells.
func (p *patientPlayer) follow(cells []image.Point) {
	for _, cell := range cells {
		change, _ := p.game.Open(cell) // it fails only off the board
		if !change.Empty() {
			p.stuck = nil
		}
	}
}

// risk returns the chance of a mine in some cells once no safe cell is left. It
// is 0 or 1 if logic settles them, and 0 if it is not known.
func (p *patientPlayer) risk(ctx context.Context, cells []image.Point) (float64, error) {
	for p.stuck == nil {
		analysis, err := solve.Analyze(ctx, p.game.View(), oddsOnly)
		if err != nil {
			return 0, err
		}
		p.stuck = analysis
		p.follow(analysis.Safe)
	}
	risk, _ := p.stuck.Risk(ctx, p.game.View(), cells, oddsOnly)
	return risk, nil
}
