package coach

import (
	"context"
	"time"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/replay"
)

// Figures are what players compare.
type Figures struct {
	State    mines.State
	Duration time.Duration
	mines.Stats
	Solved int // of the 3BV; see [mines.Progress]
	Clicks replay.Clicks
	Moves  []Move
}

// A Move is a click that changed the position.
type Move struct {
	replay.Event
	mines.Change
	Solved int // the 3BV solved so far, with this move
}

// Measure plays a replay through. Unlike [Grade], it works out no odds.
func Measure(ctx context.Context, r *replay.Replay) (*Figures, error) {
	stats, err := r.Board.Stats(ctx)
	if err != nil {
		return nil, err
	}
	progress, err := mines.NewProgress(ctx, r.Board)
	if err != nil {
		return nil, err
	}
	figures := &Figures{Duration: r.Duration, Stats: stats, Clicks: r.Clicks()}
	game, err := r.Play(func(event replay.Event, change mines.Change) {
		progress.Add(change)
		figures.Moves = append(figures.Moves, Move{Event: event, Change: change, Solved: progress.Solved()})
	})
	if err != nil {
		return nil, err
	}
	figures.State = game.State()
	figures.Solved = progress.Solved()
	return figures, nil
}

// Speed returns the 3BV solved per second, or 0 if no time passed.
func (f *Figures) Speed() float64 { return ratio(float64(f.Solved), f.Duration.Seconds()) }

// Efficiency returns the 3BV solved per click, which players call IOE. Chords
// can take it above 1.
func (f *Figures) Efficiency() float64 { return ratio(float64(f.Solved), float64(f.Clicks.Total())) }

// ZiNiEfficiency returns the clicks that ZiNi takes for each one that the player
// took. For a board that is not cleared, ZiNi's are scaled to the share solved.
func (f *Figures) ZiNiEfficiency() float64 {
	return f.Efficiency() * ratio(float64(f.ZiNi), float64(f.ThreeBV))
}

// Wasted returns the number of clicks that did nothing.
func (f *Figures) Wasted() int { return f.Clicks.Total() - len(f.Moves) }

func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}
