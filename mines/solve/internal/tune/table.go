package main

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A table is one kind of game.
type table struct {
	*guess.Guesser
	rng      *rand.Rand
	optimism *optimism
	spec     mines.Spec
	start    image.Point
	zero     bool // whether the first click shows 0
	mined    []bool
	order    []int // of the cells; the interior's mines come first in it
	sequels  []*sequel
}

// play returns the lessons of one game.
func (t *table) play() (lessons []*lesson) {
	board, err := mines.Deal(t.spec, mines.DealOptions{Seed: t.rng.Uint64(), Start: &t.start, Opening: t.zero})
	if err != nil {
		panic(err) // the presets can all be dealt
	}
	t.Reset(t.spec.Mines)
	t.mined = make([]bool, t.Len())
	for p := range board.Mines.All() {
		t.mined[t.Cell(p)] = true
	}
	t.sequels, t.order = nil, t.rng.Perm(t.Len())
	for at := t.follow(t.Cell(t.start)); at.lesson != nil; {
		l := at.lesson
		if at = t.test(at); len(l.trials) > 1 {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

// A sequel is where a move led: to the game's end, a solved endgame or a look-ahead.
type sequel struct {
	state []field.State // with need, the first position on the way that needed a guess
	need  []int8
	value float64

	// At a look-ahead:
	lesson   *lesson // yet to be tested
	position *field.Field
	tossed   bool // whether a forced guess came before it
}

// test fills in a lesson's results, and returns the sequel of one of its trials.
// The trials share a layout as far as they can, so that luck cancels between them.
func (t *table) test(at *sequel) (next *sequel) {
	const explore = 0.15
	t.sequels, t.order = nil, t.rng.Perm(t.Len())
	t.CopyFrom(at.position)
	t.draw(field.None)
	shared, trials, taken := t.mined, at.lesson.trials, 0
	if t.rng.Float64() < explore {
		taken = t.rng.IntN(len(trials))
	}
	for i := range trials {
		trial := &trials[i]
		t.CopyFrom(at.position)
		t.mined = shared
		t.spare(trial.Cell)
		found := t.show(trial.Cell) + int(t.Need[trial.Cell])
		trial.shown = slices.IndexFunc(trial.Outcomes, func(o guess.Outcome) bool { return o.Found == found })
		s := t.follow(trial.Cell)
		if trial.result = t.playOn(at, s); i == taken {
			next = s
		}
	}
	t.optimism.observe(trials[0].Value, trials[0].Safety*trials[0].result)
	return next
}

// playOn returns the value of a sequel. If that has opened little since the
// start, it plays a few more guesses first: the network is at its most hopeful there.
func (t *table) playOn(start, s *sequel) float64 {
	const guesses, little = 2, 20
	survived := 1.0
	for range guesses {
		if s.lesson == nil || s.tossed || start.position.Unknown-s.position.Unknown > little {
			break
		}
		best := &s.lesson.trials[0]
		survived *= best.Safety
		t.CopyFrom(s.position)
		t.spare(best.Cell)
		s = t.follow(best.Cell)
	}
	return survived * s.value
}

// spare draws another layout if a cell is a mine in this one.
func (t *table) spare(c field.Cell) {
	if t.mined[c] {
		t.draw(c)
	}
}

// draw takes a random layout of the position in which a cell, if any, is safe.
// It lays the interior's mines by the table's order, so that it differs little
// there from the other layouts of the same lesson.
func (t *table) draw(safe field.Cell) {
	t.Count(nil)
	t.mined = make([]bool, t.Len())
	for t.Odds().Draw(t.rng, t.mined); safe != field.None && t.mined[safe]; {
		t.Odds().Draw(t.rng, t.mined)
	}
	var interior []int
	mines := 0
	for _, c := range t.order {
		if t.State[c] == field.Unknown && t.Odds().IsInterior(field.Cell(c)) && field.Cell(c) != safe {
			if interior = append(interior, c); t.mined[c] {
				mines++
			}
		}
	}
	for i, c := range interior {
		t.mined[c] = i < mines
	}
}

func (t *table) show(c field.Cell) (number int) {
	for _, seen := range t.Sees(c) {
		if t.mined[seen] {
			number++
		}
	}
	return number
}

// follow opens a safe cell, and returns where that leads. Trials often lead to
// the same position, which is then judged only once.
func (t *table) follow(cell field.Cell) *sequel {
	if t.Reveal(cell, t.show(cell)); t.Advance(t.show) {
		return &sequel{value: 1}
	}
	for _, s := range t.sequels {
		if slices.Equal(s.state, t.State) && slices.Equal(s.need, t.Need) {
			return s
		}
	}
	state, need := slices.Clone(t.State), slices.Clone(t.Need)
	s := t.judge()
	s.state, s.need = state, need
	t.sequels = append(t.sequels, &s)
	return &s
}

// judge returns the sequel of a position that needs a guess.
func (t *table) judge() sequel {
	switch move := t.Choose(); move.Reason {
	case guess.Solved:
		return sequel{value: move.Value}
	case guess.LookAhead:
		position := field.New(t.Graph, 0)
		position.CopyFrom(t.Field)
		return sequel{value: min(move.Value*(1-t.optimism.excess), 1), lesson: t.newLesson(), position: position}
	default:
		t.spare(move.Cell)
		s := *t.follow(move.Cell)
		s.value, s.tossed = s.value*move.Safety, true
		return s
	}
}

// newLesson takes the best candidates of the last look-ahead, and one other.
func (t *table) newLesson() *lesson {
	const best = 3
	t.Shortlist()
	tried := t.Tried
	if len(tried) > best {
		tried[best] = tried[best+t.rng.IntN(len(tried)-best)]
		tried = tried[:best+1]
	}
	l := &lesson{features: t.Features}
	for _, c := range tried {
		c.Outcomes = slices.Clone(c.Outcomes)
		l.trials = append(l.trials, trial{Candidate: c})
	}
	return l
}
