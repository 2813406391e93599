package tui

import (
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"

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
	reviewed // the move that a review is about
)

// A hint is a suggestion, shown one reason at a time.
type hint struct {
	*solve.Suggestion
	step  int // an index into Reasons; -1 before the first
	roles map[image.Point]role
}

func newHint(s *solve.Suggestion) *hint {
	h := &hint{Suggestion: s, step: -1}
	h.markCells()
	return h
}

// markCells marks the suggested cell, the cells proved so far and this step's numbers.
func (h *hint) markCells() {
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

// concerns reports whether the hint is to open p, so that a flag there outdates it.
func (h *hint) concerns(p image.Point) bool { return h.Cell != nil && *h.Cell == p }

// askHint finds a hint, or goes on to the next step of the one on show.
func (m *model) askHint() tea.Cmd {
	t := m.turn
	switch {
	case t.hint != nil:
		m.explainStep()
	case t.busy || m.State() != mines.Playing:
	case m.FreeHint() != nil:
		m.showFreeHint()
	default:
		t.await("Thinking...")
		return background(t, m.AskHint(), func(s *solve.Suggestion) tea.Cmd {
			t.busy = false
			t.hint = newHint(s)
			if s.Cell != nil {
				m.moveCursor(*s.Cell)
			}
			m.explainStep()
			return nil
		})
	}
	return nil
}

func (m *model) showFreeHint() {
	hint := m.FreeHint()
	if hint.Cell != nil {
		m.moveCursor(*hint.Cell)
	}
	m.turn.message = hint.Text
}

// explainStep shows the hint's next reason, and after the last the first again.
func (m *model) explainStep() {
	h := m.turn.hint
	if len(h.Reasons) == 0 {
		m.turn.message = h.Text
		return
	}
	h.step = (h.step + 1) % len(h.Reasons)
	h.markCells()
	reason := h.Reasons[h.step]
	m.turn.message = h.Text + " " + reason.Text
	if len(h.Reasons) > 1 {
		m.turn.message = fmt.Sprintf("%s Step %d of %d: %s", h.Text, h.step+1, len(h.Reasons), reason.Text)
	}
	if len(reason.Numbers) > 0 {
		m.scrollTo(reason.Numbers[0])
	}
	if h.step == len(h.Reasons)-1 {
		m.scrollTo(*h.Cell)
	}
}

func (m *model) toggleOdds() tea.Cmd {
	m.showOdds = !m.showOdds
	m.scrollTo(m.Cursor) // the cells' width may have changed
	return m.findOdds()
}

// findOdds works out the overlay, if it is on.
func (m *model) findOdds() tea.Cmd {
	if !m.showOdds || m.Board() == nil || m.State() != mines.Playing {
		return nil
	}
	t := m.turn
	return background(t, m.AskOdds(), func(a *solve.Analysis) tea.Cmd {
		t.odds = a
		if a.Status == solve.Stopped {
			t.message = "This position is too hard for exact odds. The cells that are marked are proved."
		}
		return nil
	})
}
