package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// The network learns by temporal differences, TD(λ): its value for an outcome
// should equal what the look-ahead makes of the position that follows. Say it rates
// a 1 on some cell at 0.40, and the best guess after that 1 comes to 0.43. That
// guess then shows a number rated 0.50, but the position after it comes to only
// 0.48. A share λ of this error is passed back, so the target for the 1 is
// 0.43 + 0.6×(0.48 - 0.50) = 0.418. The step from 0.43 to 0.50 is the luck of the
// number. It is far larger than the errors, and never enters a target.

// A sample is the inputs of one outcome, and what the network should say of it.
type sample struct {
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
	sample
	before    float64 // the position's value, by its best move
	after     float64 // the value of the outcome that came up
	reach     float64 // the chance to survive the moves up to and with this one
	exploring bool    // whether the move was not the best
	noisy     bool    // whether safe cells were opened, with no step each, before the next step
	rolledOut float64 // if noisy, the sum of the rollouts' values
	chosen    bool    // whether there were other candidates
}

const (
	// lambda is the share of a step's error that is passed to the step before.
	lambda = 0.6
	// After a guess, an actor opens up to mostOpeners safe cells with a step each,
	// while at most mostLiving living cells are safe.
	mostLiving  = 6
	mostOpeners = 4
	// Then it plays on to the next guess at once. Luck makes that target noisy, so
	// it is averaged with rollouts on other layouts, and still counts for less.
	rollouts    = 2
	noisyWeight = 0.4
)

// An actor makes samples by playing one kind of game, in weighted playouts.
type actor struct {
	*playout.Player
	game     game
	rng      *rand.Rand
	scout    *playout.Player // follows the safe cells one by one
	optimism *optimism
	steps    []step
}

// playGame appends the samples of one game.
func (a *actor) playGame(samples []sample) []sample {
	a.steps = a.steps[:0]
	target := a.play()
	for _, s := range slices.Backward(a.steps) {
		if s.noisy {
			target = (target + s.rolledOut) / (1 + rollouts)
			s.weight = noisyWeight
		}
		s.target = float32(target / s.reach)
		samples = append(samples, s.sample)

		// The step before aims at this position's value, corrected by this step's error.
		tdError := target - s.after
		target = s.before
		if s.chosen {
			target *= 1 - a.optimism.excess
		}
		if s.exploring {
			continue // what follows a worse move says little of the position before it
		}
		target += lambda * (s.before + tdError - target)
		if s.chosen {
			a.optimism.observe(tdError / s.before)
		}
	}
	return samples
}

// play fills steps, and returns the value of the game's end.
func (a *actor) play() float64 {
	reach := 1.0
	for won := a.game.start(a.Player, a.rng.Uint64()); !won; {
		move := a.Choose()
		if move.Reason == guess.Solved {
			return reach * move.Value
		}
		if len(a.Tried) == 0 {
			reach *= move.Safety
			won = a.Open(move.Cell).Won
			continue
		}
		a.Shortlist()
		tried := a.Tried // Open may empty Tried, but leaves its candidates as they are
		rank := a.pickRank()
		a.scout.CopyFrom(a.Field)
		won = a.Open(tried[rank].Cell).Won
		living := a.record(a.Guesser, tried, rank, reach)
		reach *= tried[rank].Safety
		if value, solved := a.followOpeners(living, reach); solved {
			return value
		}
	}
	return reach
}

// pickRank returns which candidate to play: mostly the best, or else one close to it.
func (a *actor) pickRank() int {
	const exploring, passedOver = 0.45, 0.65 // the chances to skip the best, and each after it
	if a.rng.Float64() > exploring {
		return 0
	}
	rank := 1
	for a.rng.Float64() < passedOver {
		rank++
	}
	return rank % len(a.Tried)
}

// followOpeners adds steps for the first safe cells after a guess. If they lead
// to a solved endgame, it returns the value of that.
func (a *actor) followOpeners(living int, reach float64) (value float64, solved bool) {
	for opened := 0; living > 0 && living <= mostLiving && opened < mostOpeners; opened++ {
		e, ok := a.scout.Estimate()
		if !ok {
			break
		}
		reach *= e.Closed
		if e.Reason == guess.Solved {
			return reach * e.Value, true
		}
		if e.Safety < 1 {
			return 0, false // it is a guess, which play records
		}
		living = a.record(a.scout.Guesser, a.scout.Tried, 0, reach)
	}
	if living > 0 {
		last := &a.steps[len(a.steps)-1]
		last.noisy = true
		position := a.scout.Clone()
		for range rollouts {
			last.rolledOut += reach * a.rollOut(position)
		}
	}
	return 0, false
}

// rollOut opens a position's safe cells on a new layout, and returns the value of
// the next choice.
func (a *actor) rollOut(position *field.Field) float64 {
	a.scout.Deal(position, a.rng.Uint64())
	reach := 1.0
	for won := a.scout.Advance(a.scout.Show); !won; {
		move := a.scout.Choose()
		switch {
		case len(a.scout.Tried) > 1:
			return reach * move.Value * (1 - a.optimism.excess)
		case len(a.scout.Tried) == 1 || move.Reason == guess.Solved:
			return reach * move.Value
		}
		reach *= move.Safety
		won = a.scout.Open(move.Cell).Won
	}
	return reach
}

// record shows the scout the number of one of the candidates that judge tried, and
// adds that step. It returns how many living cells the number proves safe.
func (a *actor) record(judge *guess.Guesser, tried []guess.Candidate, rank int, reach float64) (living int) {
	c := &tried[rank]
	a.scout.Reveal(c.Cell, a.Show(c.Cell))
	found := int(a.scout.Need[c.Cell])
	shown := slices.IndexFunc(c.Outcomes, func(o guess.Outcome) bool { return o.Found == found })
	o := &c.Outcomes[shown]
	a.steps = append(a.steps, step{
		sample:    sample{position: judge.Inputs, cell: c.Inputs, outcome: o.Inputs, survival: float32(c.Survival), weight: 1},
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

func (o *optimism) observe(relativeError float64) {
	const memory = 100_000
	o.excess += (-relativeError - o.excess) / memory
}
