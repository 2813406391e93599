package tui

import (
	"context"
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// A role is a cell's part in the hint on show.
type role int

const (
	noRole role = iota
	evidence
	provedSafe
	provedMine
	bestGuess
)

// A hint is a suggestion, shown one reason at a time.
type hint struct {
	*solve.Suggestion
	step  int // an index into Reasons; -1 before the first
	roles map[image.Point]role
}

func newHint(s *solve.Suggestion) *hint {
	h := &hint{Suggestion: s, step: -1}
	h.cast()
	return h
}

// cast marks the suggested cell, the cells proved so far and this step's numbers.
func (h *hint) cast() {
	h.roles = map[image.Point]role{}
	mark := func(r role, cells ...image.Point) {
		for _, p := range cells {
			h.roles[p] = r
		}
	}
	for _, reason := range h.Reasons[:h.step+1] {
		mark(provedSafe, reason.Safe...)
		mark(provedMine, reason.Certain...)
	}
	if h.step >= 0 {
		mark(evidence, h.Reasons[h.step].Numbers...)
	}
	if h.Cell != nil && h.Chance > 0 {
		mark(bestGuess, *h.Cell)
	} else if h.Cell != nil {
		mark(provedSafe, *h.Cell)
	}
}

func (h *hint) role(p image.Point) role {
	if h == nil {
		return noRole
	}
	return h.roles[p]
}

// askHint finds a hint, or goes on to the next step of the one on show.
func (m *model) askHint() tea.Cmd {
	switch t := m.turn; {
	case t.hint != nil:
		m.explainStep()
	case t.busy || m.Game.State() != mines.Playing:
	case m.Game.Board() == nil:
		t.message = "Open any cell: the first click is always safe."
	case m.atGivenStart():
		m.pointAtStart()
	default:
		t.busy, t.message = true, "Thinking..."
		view, near := m.Game.View(), m.Cursor
		return background(t, func(ctx context.Context) (*solve.Suggestion, error) {
			return solve.Suggest(ctx, view, near, solve.Options{})
		}, func(s *solve.Suggestion) tea.Cmd {
			t.busy, t.hint = false, newHint(s)
			if m.Hints++; s.Cell != nil {
				m.moveCursor(*s.Cell)
			}
			m.explainStep()
			return nil
		})
	}
	return nil
}

// atGivenStart reports whether the board names its first click, which is yet to be made.
func (m *model) atGivenStart() bool {
	board := m.Game.Board()
	return board != nil && board.Start != nil && !m.Game.At(*board.Start).Revealed()
}

func (m *model) pointAtStart() {
	m.moveCursor(*m.Game.Board().Start)
	m.turn.message = fmt.Sprintf("Start at %v: this board is made to be opened there.", m.Cursor)
}

// explainStep shows the hint's next reason, and after the last the first again.
func (m *model) explainStep() {
	h := m.turn.hint
	if len(h.Reasons) == 0 {
		m.turn.message = h.Text
		return
	}
	h.step = (h.step + 1) % len(h.Reasons)
	h.cast()
	reason := h.Reasons[h.step]
	m.turn.message = h.Text + " " + reason.Text
	if len(h.Reasons) > 1 {
		m.turn.message = fmt.Sprintf("%s Step %d of %d: %s", h.Text, h.step+1, len(h.Reasons), reason.Text)
	}
	if len(reason.Numbers) > 0 {
		m.reveal(reason.Numbers[0])
	}
	if h.step == len(h.Reasons)-1 {
		m.reveal(*h.Cell)
	}
}

func (m *model) toggleOdds() tea.Cmd {
	m.showOdds = !m.showOdds
	m.reveal(m.Cursor) // the cells' width may have changed
	return m.findOdds()
}

// findOdds works out the overlay, if it is on.
func (m *model) findOdds() tea.Cmd {
	if !m.showOdds || m.Game.Board() == nil || m.Game.State() != mines.Playing {
		return nil
	}
	t, view := m.turn, m.Game.View()
	return background(t, func(ctx context.Context) (*solve.Analysis, error) {
		return solve.Analyze(ctx, view, solve.Options{SkipBest: true})
	}, func(a *solve.Analysis) tea.Cmd {
		if t.odds = a; a.Status == solve.Stopped {
			t.message = "This position is too hard for exact odds. The cells that are marked are proved."
		}
		return nil
	})
}

func (m *model) reviewLoss() tea.Cmd {
	t, board, moves := m.turn, m.Game.Board(), m.Game.Moves()
	t.busy, t.message = true, "That was a mine."
	return background(t, func(ctx context.Context) (*solve.Review, error) {
		game, err := mines.Play(board, moves...) // a copy, since the player may undo meanwhile
		if err != nil {
			return nil, err
		}
		return solve.ReviewLoss(ctx, game, solve.Options{})
	}, func(review *solve.Review) tea.Cmd {
		t.busy, t.message = false, review.Text
		if len(review.Instead.Reasons) > 0 {
			t.hint = newHint(review.Instead)
			t.message += " Press i to see why."
		}
		return nil
	})
}

func (m *model) celebrate() tea.Cmd {
	t := m.turn
	t.message = "Cleared in " + clockText(m.Elapsed)
	var helps []string
	if m.Hints > 0 {
		helps = append(helps, textio.Count(m.Hints, "hint"))
	}
	if m.Undos > 0 {
		helps = append(helps, textio.Count(m.Undos, "move")+" undone")
	}
	if len(helps) > 0 {
		t.message += ", with " + textio.List(helps, "and")
	}
	t.message += "."
	return background(t, m.Game.Board().Stats, func(stats mines.Stats) tea.Cmd {
		t.message += fmt.Sprintf(" The board's 3BV, its fewest clicks without flags, is %d.", stats.ThreeBV)
		return nil
	})
}
