// Package guess chooses the move most likely to win where no cell is safe.
//
// It tries, in turn: a closed part of the frontier, which it solves alone; the
// exact endgame; a 50/50 that nothing can resolve; and a look-ahead, which
// works out the position after each number that each likely cell can show, and
// has a small network judge them, looking further where that is close. A choice
// depends on the position alone.
package guess

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/endgame"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// Settings say how hard a guesser thinks.
type Settings struct {
	Depth         int // moves to look ahead; 0 takes the most promising cell unseen
	Candidates    int // cells tried for the first of them
	Finalists     int // the most of those that are followed further
	Layouts       int // the most for which the endgame is searched
	EndgameBudget int // for one such search
	CountBudget   int // for package exact, where package odds declines a position
	// Network judges positions. If nil, the chance to survive the next guess does.
	Network *Network
}

// A Reason says how a move was chosen.
type Reason int

// The reasons.
const (
	Safest    Reason = iota // there was no look-ahead, or nothing in it to tell the cells apart
	Forced                  // waiting cannot make the move better
	Solved                  // the endgame was searched to its end
	LookAhead               // it has the best Value of the candidates
)

// A Move is a guess.
type Move struct {
	Cell   field.Cell
	Reason Reason
	Safety float64 // the chance that the cell is safe
	Value  float64 // the chance to win: exact if Solved, an estimate after LookAhead
}

// A Guesser plays positions on one field, and allocates only to grow.
type Guesser struct {
	*field.Field
	Settings
	ctx           context.Context
	odds          odds.Counter
	counted       bool          // whether odds holds the position
	exact         *exact.Result // otherwise this does, if not nil
	endgame       endgame.Solver
	memo          map[opening]Move
	child         *Guesser     // for the next move ahead
	openers, sure []field.Cell // see setSureAside
	lister
	tosses
	ranking
	judge
}

// New returns a guesser for whatever position f holds when it is called.
// Once ctx has ended, it hurries, and its answers must be dropped.
func New(ctx context.Context, f *field.Field, settings Settings) *Guesser {
	g := &Guesser{Field: f, Settings: settings, ctx: ctx, memo: map[opening]Move{}}
	g.endgame.Stop = func() bool { return ctx.Err() != nil }
	return g
}

// First returns where to start on a covered board, if the first click is safe:
// the endgame's choice on a tiny board, else the cell most likely to show 0.
func (g *Guesser) First() field.Cell {
	if g.Mines > 0 && g.Mines < g.Unknown && g.odds.Count(g.Field) {
		if move, ok := g.solve(nil, true, g.Mines, g.odds.Layouts()); ok {
			return move.Cell
		}
	}
	return field.Cell(slices.Index(g.Room, slices.Min(g.Room)))
}

// Odds returns the count of the position that Advance or Count left.
func (g *Guesser) Odds() *odds.Counter { return &g.odds }

// Count prepares to choose in a position whose exact count is known.
func (g *Guesser) Count(result *exact.Result) {
	g.counted, g.exact = g.odds.Count(g.Field), result
}

// Advance opens safe cells, learning their numbers from show, until the game is
// won or needs a guess. It reports whether it is won.
func (g *Guesser) Advance(show func(field.Cell) int) (won bool) {
	for {
		g.Deduce()
		if c := g.TakeSafe(); c != field.None {
			for ; c != field.None; c = g.TakeSafe() {
				g.Reveal(c, show(c))
			}
			continue
		}
		if g.Mines == 0 || g.Mines == g.Unknown {
			return true
		}
		if g.ctx.Err() != nil {
			return false
		}
		if g.counted = g.odds.Count(g.Field); g.counted {
			if !g.odds.ProveSure() {
				return false
			}
			continue
		}
		before := g.Unknown
		// A stopped count proves what it can, and leaves Choose a rough guess.
		if g.exact, _ = exact.Count(g.ctx, g.Field, g.CountBudget); g.Unknown == before {
			return false
		}
	}
}

// Choose returns the guess in the position that Advance or Count left.
func (g *Guesser) Choose() Move {
	if g.ctx.Err() != nil {
		return Move{}
	}
	if !g.counted {
		return g.safest()
	}
	if move, ok := g.solveClosedPart(); ok {
		return move
	}
	if move, ok := g.solve(g.odds.Parts(), true, g.Mines, g.odds.Layouts()); ok {
		return move
	}
	if g.findTosses(); g.forced != field.None {
		return Move{Cell: g.forced, Reason: Forced, Safety: 1 - g.odds.At(g.forced)}
	}
	return g.lookAhead()
}

// safest returns the cell least likely to be a mine, and of those the one with
// the fewest unknown neighbours.
func (g *Guesser) safest() Move {
	best := Move{Cell: field.None}
	for i, state := range g.State {
		if state != field.Unknown {
			continue
		}
		c := field.Cell(i)
		if safety := 1 - g.chance(c); best.Cell == field.None || safety > best.Safety ||
			safety == best.Safety && g.Room[c] < g.Room[best.Cell] {
			best = Move{Cell: c, Safety: safety}
		}
	}
	return best
}

// chance returns the best figure at hand for the chance of a mine on a cell.
func (g *Guesser) chance(c field.Cell) float64 {
	switch {
	case g.counted:
		return g.odds.At(c)
	case g.exact != nil:
		return g.exact.Odds[c]
	}
	worst := 0.0
	for _, watcher := range g.SeenBy(c) {
		if g.State[watcher] == field.Open {
			worst = max(worst, float64(g.Need[watcher])/float64(g.Room[watcher]))
		}
	}
	if worst == 0 {
		return float64(g.Mines) / float64(g.Unknown)
	}
	return worst
}
