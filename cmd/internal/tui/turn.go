package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/noguess"
	"github.com/gridkit/gridkit/mines/solve"
)

// A turn is all that is on show about one position. A move starts a new one,
// and so drops stale advice and stops the work on it.
type turn struct {
	ctx    context.Context
	cancel context.CancelFunc

	message string
	busy    bool // a deal, a hint or a review is on its way
	cascade *cascade
	odds    *solve.Analysis
	hint    *hint
	result  []string // the lines about a game that is over, below the message
}

func (m *model) newTurn() {
	if m.turn != nil {
		m.turn.cancel()
	}
	ctx, cancel := context.WithCancel(m.ctx)
	m.turn = &turn{ctx: ctx, cancel: cancel}
}

// An outcome is the result of background work, to apply if its turn still lasts.
type outcome struct {
	turn  *turn
	apply func() tea.Cmd
}

// background runs work off the event loop, where it must not touch the model,
// and passes its result to then. An error becomes the message.
func background[T any](t *turn, work func(context.Context) (T, error), then func(T) tea.Cmd) tea.Cmd {
	const patience = 5 * time.Second
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(t.ctx, patience)
		defer cancel()
		result, err := work(ctx)
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("that was stopped after %.0f seconds", patience.Seconds())
		}
		return outcome{t, func() tea.Cmd {
			if err != nil {
				t.showError(err)
				return nil
			}
			return then(result)
		}}
	}
}

// open opens a covered cell, or chords on a number.
func (m *model) open(p image.Point) tea.Cmd {
	if m.At(p).Revealed() {
		return m.click(mines.ActionChord, p)
	}
	return m.click(mines.ActionOpen, p)
}

func (m *model) click(action mines.Action, p image.Point) tea.Cmd {
	move := mines.Move{Action: action, At: p}
	if m.NeedsDeal(move) && m.Settings.Rule == app.MinesNoGuess {
		return m.dealSlowly(p)
	}
	return m.moved(m.Click(m.ctx, move))
}

// dealSlowly makes the first click in the background, since a board that needs
// no guess can take a while.
func (m *model) dealSlowly(start image.Point) tea.Cmd {
	if m.turn.busy {
		return nil
	}
	settings := m.Settings
	m.turn.await("Dealing a board that needs no guess...")
	return background(m.turn, func(ctx context.Context) (*mines.Board, error) {
		board, err := settings.Deal(ctx, &start)
		if errors.Is(err, noguess.ErrNotFound) || errors.Is(err, context.DeadlineExceeded) {
			err = errors.New("no board without a guess was found. Try another cell, or press n and choose fewer mines")
		}
		return board, err
	}, func(board *mines.Board) tea.Cmd { return m.moved(m.Begin(board)) })
}

func (m *model) undo() tea.Cmd {
	if m.Undo().Empty() {
		return nil
	}
	return m.changed(nil)
}

// moved shows what a move did.
func (m *model) moved(change mines.Change, err error) tea.Cmd {
	switch {
	case err != nil:
		m.turn.showError(err)
		return nil
	case change.Empty():
		return nil
	case len(change.Toggled) > 0 && !m.turn.busy:
		// A flag changes no odds, and a player flags mines while reading a hint.
		m.markPlayed()
		if m.turn.hint == nil || m.turn.hint.concerns(change.Toggled[0]) {
			m.turn.dropHint()
		}
		return nil
	}
	return m.changed(change.Waves)
}

// changed starts the turn of a new position, whose waves are yet to be shown.
func (m *model) changed(waves [][]image.Point) tea.Cmd {
	m.markPlayed()
	m.newTurn()
	animation := m.animate(waves)
	if m.State() != mines.Playing {
		return tea.Batch(animation, m.finish())
	}
	return tea.Batch(animation, m.findOdds())
}

// await shows a message until some background work ends.
func (t *turn) await(message string) {
	t.busy = true
	t.message = message
}

// say shows a message, with no work left to wait for.
func (t *turn) say(message string) {
	t.busy = false
	t.message = message
}

func (t *turn) showError(err error) { t.say(fmt.Sprintf("Sorry: %v.", err)) }

func (t *turn) dropHint() {
	t.hint = nil
	t.message = ""
}
