package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// A lesson is a position, and how some of its candidates fared on one layout.
type lesson struct {
	inputs guess.PositionInputs
	trials []trial
}

// A trial is a candidate that was opened, and played on for a little.
type trial struct {
	guess.Candidate
	shown  int     // the outcome that came up
	result float64 // the survival-weighted value of where it led
}

// A sequel is where a move led: to the game's end, a solved endgame or a look-ahead.
type sequel struct {
	reached *field.Field // the first position on the way that needed a guess
	value   float64

	// At a look-ahead:
	lesson      *lesson // not yet tried
	move        guess.Move
	position    *field.Field
	afterForced bool // whether a forced guess came between reached and position
}

// A teacher makes lessons by playing one kind of game.
type teacher struct {
	*playout.Player
	game     game
	rng      *rand.Rand
	optimism *optimism
	horizon  int       // the most guesses played after a trial's own
	sequels  []*sequel // of the lesson being tried
}

// playGame returns the lessons of one game.
func (t *teacher) playGame() []*lesson {
	if t.game.start(t.Player, t.rng.Uint64()) {
		return nil
	}
	var lessons []*lesson
	t.sequels = nil
	for at := t.judge(); at.lesson != nil; {
		if len(at.lesson.trials) > 1 {
			lessons = append(lessons, at.lesson)
		}
		at = t.tryLesson(at)
	}
	return lessons
}

// tryLesson fills in a lesson's results, and returns the sequel of one of its
// trials. The trials share a layout as far as they can, so that luck cancels.
func (t *teacher) tryLesson(at *sequel) (next *sequel) {
	const exploringShare = 0.15
	trials := at.lesson.trials
	followed := 0
	if t.rng.Float64() < exploringShare {
		followed = t.rng.IntN(len(trials))
	}
	t.sequels = nil
	t.Imagine(at.position, t.rng.Uint64())
	start := t.Snapshot()
	for i := range trials {
		trial := &trials[i]
		t.Restore(start)
		found, reached := t.follow(trial.Cell)
		trial.shown = slices.IndexFunc(trial.Outcomes, func(o guess.Outcome) bool { return o.Found == found })
		trial.result = t.playOn(at.position, reached)
		if i == followed {
			next = reached
		}
	}
	t.optimism.observe(trials[0].Value, trials[0].Safety*trials[0].result)
	return next
}

// playOn returns the value of a sequel. While little has opened since the start,
// it plays more guesses first, as a playout does: the network is at its most
// hopeful there.
func (t *teacher) playOn(start *field.Field, s *sequel) float64 {
	const littleOpened = 20
	weight, luck := 1.0, 0.0
	for range t.horizon {
		if s.lesson == nil || s.afterForced || start.Unknown-s.position.Unknown > littleOpened {
			break
		}
		move := s.move
		weight *= move.Safety
		t.CopyFrom(s.position)
		var found int
		found, s = t.follow(move.Cell)
		luck += weight * float64(move.Luck[found])
	}
	return weight*s.value - luck
}

// follow opens a cell, and returns the mines found around it and where that leads.
// Trials often lead to the same position, which is then judged only once.
func (t *teacher) follow(cell field.Cell) (found int, next *sequel) {
	turn := t.Open(cell)
	if turn.Won {
		return turn.Found, &sequel{value: 1}
	}
	for _, known := range t.sequels {
		if slices.Equal(known.reached.State, t.State) && slices.Equal(known.reached.Need, t.Need) {
			return turn.Found, known
		}
	}
	next = t.judge()
	t.sequels = append(t.sequels, next)
	return turn.Found, next
}

// judge returns the sequel of a position that needs a guess.
func (t *teacher) judge() *sequel {
	reached := t.Clone()
	move := t.Choose()
	switch move.Reason {
	case guess.Solved:
		return &sequel{reached: reached, value: move.Value}
	case guess.LookAhead:
		value := min(move.Value*(1-t.optimism.excess), 1)
		return &sequel{reached: reached, value: value, lesson: t.newLesson(), move: move, position: reached}
	}
	_, after := t.follow(move.Cell)
	forced := *after
	forced.reached = reached
	forced.value *= move.Safety
	forced.afterForced = true
	return &forced
}

// newLesson takes the best candidates of the last look-ahead, and one other.
func (t *teacher) newLesson() *lesson {
	const best = 3
	t.Shortlist()
	tried := t.Tried
	if len(tried) > best {
		tried[best] = tried[best+t.rng.IntN(len(tried)-best)]
		tried = tried[:best+1]
	}
	l := &lesson{inputs: t.Inputs}
	for _, candidate := range tried {
		candidate.Outcomes = slices.Clone(candidate.Outcomes)
		l.trials = append(l.trials, trial{Candidate: candidate})
	}
	return l
}

// optimism measures how far the best candidate's value exceeds its result. The
// best of several estimates is too high on average; left in the results, that
// would make lines with many guesses look better than they are.
type optimism struct {
	excess float64 // a running mean, as a share of the value
}

func (o *optimism) observe(value, result float64) {
	const memory, usualValue = 30_000, 0.5
	o.excess += (value*(1-o.excess) - result) / (memory * usualValue)
}
