package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// The network learns by temporal differences: its value for an outcome should
// equal what the look-ahead makes of the position that follows. Say it rates a 1
// on some cell at 0.40, and the best guess after that 1 comes to 0.43. If that
// guess then shows a number rated 0.50, and the position after it comes to 0.48,
// the first target is 0.43 + λ×(0.48 - 0.50). The luck of the numbers, which is
// far larger than these differences, never enters it.

// A lesson is the inputs of one outcome, and what the network should say of it.
type lesson struct {
	position guess.PositionInputs
	cell     guess.CellInputs
	outcome  guess.OutcomeInputs
	survival float32 // the factor by which the 50/50s in sight lower the network's value
	target   float32
	weight   float32
}

// A step is a move of a game. Its values are shares of the whole game, and so
// include the chance to get this far.
type step struct {
	lesson
	before    float64 // the position's value, by its best move
	after     float64 // the value of the outcome that came up
	reach     float64 // the chance to survive the moves up to and with this one
	exploring bool    // whether the move was not the best
	noisy     bool
	replayed  float64 // if noisy, the sum of the replays' values
	chosen    bool    // whether there were other candidates
}

const (
	// lambda is the share of a step's error that is passed to the step before.
	lambda = 0.6
	// After a guess, a teacher takes the safe cells one by one while they are few.
	fewSafe     = 6
	mostOpeners = 4
	// Then it plays on to the next guess at once. Luck makes that target noisy, so
	// it is averaged with replays on other layouts, and still counts for less.
	replays     = 2
	noisyWeight = 0.4
)

// A teacher makes lessons by playing one kind of game.
type teacher struct {
	*playout.Player
	game     game
	rng      *rand.Rand
	scout    *playout.Player // follows the safe cells one by one
	optimism *optimism
	steps    []step
}

// playGame appends the lessons of one game.
func (t *teacher) playGame(lessons []lesson) []lesson {
	t.steps = t.steps[:0]
	target := t.play()
	for _, s := range slices.Backward(t.steps) {
		if s.noisy {
			target = (target + s.replayed) / (1 + replays)
			s.weight = noisyWeight
		}
		s.target = float32(target / s.reach)
		lessons = append(lessons, s.lesson)

		surprise := target - s.after
		target = s.before
		if s.chosen {
			target *= 1 - t.optimism.excess
		}
		if s.exploring {
			continue // what follows a worse move says little of the position before it
		}
		target += lambda * (s.before + surprise - target)
		if s.chosen {
			t.optimism.observe(surprise / s.before)
		}
	}
	return lessons
}

// play fills steps, and returns the value of the game's end.
func (t *teacher) play() float64 {
	reach := 1.0
	for won := t.game.start(t.Player, t.rng.Uint64()); !won; {
		move := t.Choose()
		if move.Reason == guess.Solved {
			return reach * move.Value
		}
		if len(t.Tried) == 0 {
			reach *= move.Safety
			won = t.Open(move.Cell).Won
			continue
		}
		t.Shortlist()
		tried, rank := t.Tried, t.pickRank()
		t.scout.CopyFrom(t.Field)
		won = t.Open(tried[rank].Cell).Won
		living := t.record(t.Guesser, tried, rank, reach)
		reach *= tried[rank].Safety
		if value, solved := t.followOpeners(living, reach); solved {
			return value
		}
	}
	return reach
}

// pickRank returns which candidate to play: mostly the best, or else one close to it.
func (t *teacher) pickRank() int {
	const exploring, passedOver = 0.45, 0.65
	if t.rng.Float64() > exploring {
		return 0
	}
	rank := 1
	for t.rng.Float64() < passedOver {
		rank++
	}
	return rank % len(t.Tried)
}

// followOpeners adds steps for the first safe cells after a guess. If they lead
// to a solved endgame, it returns the value of that.
func (t *teacher) followOpeners(living int, reach float64) (value float64, solved bool) {
	for opened := 0; living > 0 && living <= fewSafe && opened < mostOpeners; opened++ {
		e, ok := t.scout.Estimate()
		if !ok {
			break
		}
		reach *= e.Closed
		if e.Reason == guess.Solved {
			return reach * e.Value, true
		}
		if e.Safety < 1 {
			return 0, false
		}
		living = t.record(t.scout.Guesser, t.scout.Tried, 0, reach)
	}
	if living > 0 {
		last := &t.steps[len(t.steps)-1]
		last.noisy = true
		position := t.scout.Clone()
		for range replays {
			last.replayed += reach * t.replay(position)
		}
	}
	return 0, false
}

// replay opens a position's safe cells on a new layout, and returns the value of
// the next choice.
func (t *teacher) replay(position *field.Field) float64 {
	t.scout.Imagine(position, t.rng.Uint64())
	reach := 1.0
	for won := t.scout.Advance(t.scout.Show); !won; {
		move := t.scout.Choose()
		switch {
		case len(t.scout.Tried) > 1:
			return reach * move.Value * (1 - t.optimism.excess)
		case len(t.scout.Tried) == 1 || move.Reason == guess.Solved:
			return reach * move.Value
		}
		reach *= move.Safety
		won = t.scout.Open(move.Cell).Won
	}
	return reach
}

// record shows the scout a candidate's number and adds that step. It returns how
// many living cells the number proves safe.
func (t *teacher) record(judge *guess.Guesser, tried []guess.Candidate, rank int, reach float64) (living int) {
	c := &tried[rank]
	t.scout.Reveal(c.Cell, t.Show(c.Cell))
	found := int(t.scout.Need[c.Cell])
	o := &c.Outcomes[slices.IndexFunc(c.Outcomes, func(o guess.Outcome) bool { return o.Found == found })]
	t.steps = append(t.steps, step{
		lesson:    lesson{position: judge.Inputs, cell: c.Inputs, outcome: o.Inputs, survival: float32(c.Survival), weight: 1},
		before:    reach * tried[0].Value,
		after:     reach * c.Safety * o.Value,
		reach:     reach * c.Safety,
		exploring: rank > 0,
		chosen:    len(tried) > 1,
	})
	return o.Living
}

// optimism measures how far the best candidate's value exceeds its result. The
// best of several estimates is too high on average; left in the targets, that
// would make lines with many guesses look better than they are.
type optimism struct {
	excess float64 // a running mean, as a share of the value
}

func (o *optimism) observe(surprise float64) {
	const memory = 100_000
	o.excess += (-surprise - o.excess) / memory
}
