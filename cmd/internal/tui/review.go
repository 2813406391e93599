package tui

import (
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/mines/coach"
)

// A review steps through a finished game. The game on show is then a copy, as it
// stood before one of the moves.
type review struct {
	*coach.Review
	game *app.MinesGame // the finished one
	turn *turn          // its last, to go back to
	// showOdds is the game's own setting. Odds that were turned on to study a
	// position must not cost the next game its best time.
	showOdds bool

	order []int // the moments' indices, the costliest first
	stop  int   // the place in order of the moment last shown
	move  int   // the move on show, from 1
}

func (m *model) openReview() tea.Cmd {
	t := m.turn
	return background(t, m.AskReview(), func(graded *coach.Review) tea.Cmd {
		if m.review != nil {
			return nil // the key was pressed twice
		}
		m.review = &review{Review: graded, game: m.MinesGame, turn: t, showOdds: m.showOdds, order: graded.Ranked()}
		m.turn = nil // so that the next turn does not cancel it
		if len(graded.Moments) == 0 {
			return m.showMove(1)
		}
		return m.showMoment(0)
	})
}

// moment returns the moment on show, or nil at a move that has none.
func (r *review) moment() *coach.Moment {
	if len(r.order) == 0 || r.Moments[r.order[r.stop]].Number != r.move {
		return nil
	}
	return &r.Moments[r.order[r.stop]]
}

// marks reports whether p is what the player got wrong in the moment on show.
func (r *review) marks(p image.Point) bool {
	moment := r.moment()
	return moment != nil && slices.Contains(moment.Opened, p)
}

func (r *review) title() string {
	if r.moment() == nil {
		return "Review"
	}
	return fmt.Sprintf("Review: moment %d of %d", r.stop+1, len(r.order))
}

func (m *model) pressInReview(key string) tea.Cmd {
	r := m.review
	switch key {
	case "tab", "enter", "space":
		return m.showMoment(r.stop + 1)
	case "shift+tab", "backspace":
		return m.showMoment(r.stop - 1)
	case ".":
		return m.stepTo(r.move + 1)
	case ",":
		return m.stepTo(r.move - 1)
	case "i":
		if m.turn.hint != nil {
			m.explainStep()
		}
	case "o":
		return m.toggleOdds()
	case "r":
		return m.retryFromHere()
	case "esc", "v":
		m.turn.cancel()
		m.MinesGame = r.game
		m.turn = r.turn
		m.showOdds = r.showOdds
		m.review = nil
	default:
		m.pressToMove(key)
	}
	return nil
}

// showMoment goes to a place in the order of moments, round its ends.
func (m *model) showMoment(stop int) tea.Cmd {
	r := m.review
	if len(r.order) == 0 {
		return nil
	}
	r.stop = (stop + len(r.order)) % len(r.order)
	return m.showMove(r.Moments[r.order[r.stop]].Number)
}

// stepTo goes to a move, and to its moment if it has one.
func (m *model) stepTo(move int) tea.Cmd {
	r := m.review
	move = max(1, min(move, len(r.Moves)))
	stop := slices.IndexFunc(r.order, func(i int) bool { return r.Moments[i].Number == move })
	if stop >= 0 {
		r.stop = stop
	}
	return m.showMove(move)
}

func (m *model) showMove(number int) tea.Cmd {
	r := m.review
	m.newTurn()
	if !m.rewind(number) {
		return nil
	}
	r.move = number
	move := r.Moves[number-1]
	m.moveCursor(move.At)
	heading := fmt.Sprintf("%s: %s %v.", r.When(number), move.Action, move.At)
	moment := r.moment()
	if moment == nil {
		m.turn.message = heading
		m.turn.result = []string{"Luck: " + r.Luck.Text}
		return m.findOdds()
	}
	m.turn.message = r.Heading(*moment) + ". " + moment.Text
	if moment.Instead != nil {
		m.turn.hint = newHint(moment.Instead)
	}
	return m.findOdds()
}

// rewind puts a fresh copy of the reviewed game on show, as it was before a move.
func (m *model) rewind(move int) (ok bool) {
	game, err := app.MinesGameFrom(m.review.Replay, move)
	if err != nil {
		m.turn.showError(err)
		return false
	}
	game.Settings = m.review.game.Settings
	game.Cursor = m.Cursor
	m.MinesGame = game
	return true
}

func (m *model) retryFromHere() tea.Cmd {
	move := m.review.move
	m.newTurn()
	if !m.rewind(move) {
		return nil
	}
	m.review.turn.cancel()
	m.showOdds = m.review.showOdds
	m.review = nil
	m.turn.message = fmt.Sprintf("Play on from before move %d.", move)
	return m.findOdds()
}
