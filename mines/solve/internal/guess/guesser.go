// Package guess chooses the move most likely to win where no cell is safe.
//
// It tries, in turn: the opening book; a closed part of the frontier, which it
// solves alone; the exact endgame; a 50/50 that nothing can resolve; and a
// look-ahead. That works out the position after each number that each likely cell
// can show, has a small network judge them, and looks further where the choice is
// close. A choice depends on the position alone.
//
// A cell's safety is its chance to be safe. A cell is living if it can show more
// than one number, and otherwise dead: to open it tells only that it is safe.
package guess

import (
	"context"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/endgame"
	"github.com/gridkit/gridkit/mines/solve/internal/exact"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/odds"
)

// Settings say how hard a guesser thinks.
type Settings struct {
	Candidates int // the cells that the look-ahead tries; 0 takes the best ranked without trying it
	// The look-ahead expands up to Expansions outcomes, while each is expected to
	// add LeastGain, which must then be above 0, to the chance to win.
	Expansions    int
	LeastGain     float64
	Layouts       int // the most for which the endgame is searched
	EndgameBudget int // for one such search
	CountBudget   int // for package exact, where package odds declines a position
	// Network judges positions. If nil, the chance to survive the next guess does.
	Network *Network
	Book    Book // may be nil
}

// SettingsFor returns the settings for a game and an effort from 1 to 5.
func SettingsFor(spec mines.Spec, effort int) Settings {
	settings := [...]Settings{
		1: {Layouts: 20, EndgameBudget: 2_000},
		2: {Candidates: 8, Layouts: 200, EndgameBudget: 100_000},
		3: {Candidates: 16, Expansions: 100, LeastGain: 6e-5, Layouts: 1_000, EndgameBudget: 2_000_000},
		4: {Candidates: 24, Expansions: 400, LeastGain: 8e-6, Layouts: 3_000, EndgameBudget: 20_000_000},
		5: {Candidates: 32, Expansions: 4_000, LeastGain: 2e-7, Layouts: 20_000, EndgameBudget: 200_000_000},
	}[effort]
	settings.CountBudget = 1 << 24
	settings.Network = NetworkFor(spec)
	settings.Book = BookFor(spec)
	return settings
}

// A Reason says how a move was chosen.
type Reason int

// The reasons.
const (
	Safest    Reason = iota // there was no look-ahead, or nothing in it to tell the cells apart
	Forced                  // waiting cannot make the move better
	Solved                  // the endgame was searched to its end
	LookAhead               // it has the best Value of the candidates
	Given                   // by the book, or by the caller of Consider
)

// A Move is a guess.
type Move struct {
	Cell   field.Cell
	Reason Reason
	Safety float64 // the chance that the cell is safe
	Value  float64 // the chance to win: exact if Solved, an estimate after LookAhead
	// Luck is how much better than average it is to find each number of mines
	// around the cell, if it is safe. It is all 0 where that was not estimated.
	Luck [cellgraph.MaxNeighbors + 1]float32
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
	memo          map[memoKey]Move
	scout         *Guesser     // plays the later moves of the look-ahead
	openers, sure []field.Cell // see Estimate
	layoutList
	fiftyFifties
	ranking
	lookAheadSpace
}

// New returns a guesser for whatever position f holds when it is called.
// Once ctx has ended, it hurries, and its answers must be dropped.
func New(ctx context.Context, f *field.Field, settings Settings) *Guesser {
	g := &Guesser{Field: f, Settings: settings, ctx: ctx, memo: map[memoKey]Move{}}
	g.endgame.Stop = func() bool { return ctx.Err() != nil }
	return g
}

// First returns where to start on a covered board, if the first click is safe:
// the endgame's choice on a tiny board, else the cell most likely to show 0.
func (g *Guesser) First() field.Cell {
	if g.Mines > 0 && g.Mines < g.Unknown && g.odds.Count(g.Field) {
		if move, ok := g.solveWhole(); ok {
			return move.Cell
		}
	}
	return field.Cell(slices.Index(g.Room, slices.Min(g.Room)))
}

// Odds returns the count of the position that Advance or Count left.
func (g *Guesser) Odds() *odds.Counter { return &g.odds }

// Count prepares to choose, with the position's exact count if that is known. It
// reports whether [Guesser.Odds] holds the position too.
func (g *Guesser) Count(result *exact.Result) bool {
	g.exact = result
	g.Tried = g.Tried[:0]
	g.openers = g.openers[:0]
	g.counted = g.odds.Count(g.Field)
	return g.counted
}

// Advance opens safe cells, learning their numbers from show, until the game is
// won or needs a guess. It reports whether it is won.
func (g *Guesser) Advance(show func(field.Cell) int) (won bool) {
	for {
		g.Deduce()
		if g.openSafeCells(show) {
			continue
		}
		if g.isWon() {
			return true
		}
		if g.ctx.Err() != nil {
			return false
		}
		if g.Count(nil) {
			if !g.odds.ProveSure() {
				return false
			}
			continue
		}
		before := g.Unknown
		// A stopped count proves what it can, and leaves Choose a rough guess.
		g.exact, _ = exact.Count(g.ctx, g.Field, g.CountBudget)
		if g.Unknown == before {
			return false
		}
	}
}

// isWon reports whether the mine total decides every unknown cell.
func (g *Guesser) isWon() bool { return g.Mines == 0 || g.Mines == g.Unknown }

// openSafeCells opens the cells that are proved safe, and reports whether there were any.
func (g *Guesser) openSafeCells(show func(field.Cell) int) (opened bool) {
	for cell := g.TakeSafe(); cell != field.None; cell = g.TakeSafe() {
		g.Reveal(cell, show(cell))
		opened = true
	}
	return opened
}

// Choose returns the guess in the position that Advance or Count left.
func (g *Guesser) Choose() Move {
	if g.ctx.Err() != nil {
		return Move{}
	}
	if !g.counted {
		return g.safest()
	}
	if cell, found := g.Book.lookUp(g.Field); found {
		return g.Consider(cell)
	}
	if move, ok := g.solveClosedPart(); ok {
		return move
	}
	if move, ok := g.solveWhole(); ok {
		return move
	}
	g.findFiftyFifties()
	if g.forced != field.None {
		return g.tryAlone(g.forced, Forced)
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
		safety := 1 - g.chance(c)
		if best.Cell == field.None || safety > best.Safety || safety == best.Safety && g.Room[c] < g.Room[best.Cell] {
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
	// With no count, go by the most crowded number that sees it.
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
