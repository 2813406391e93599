package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
	"github.com/gridkit/gridkit/mines/solve/internal/playout"
)

// A contest finds the best move in one position. It plays out each candidate on
// the same layouts, and drops those that fall clearly behind.
//
// The best of many noisy means is too high. So a challenger's gain over the
// guesser's own move is judged by a blend of the playouts and the network, each
// weighted by its precision. If the network says -0.1 ± 0.2 points and the
// playouts +0.4 ± 0.2, the belief is +0.15 ± 0.14.
type contest struct {
	holder      *entrant // the guesser's own move
	challengers []*entrant
}

type entrant struct {
	move    guess.Move
	prior   float64 // its gain over the holder, by the network
	gain    tally   // and by the playouts
	dropped bool
}

const (
	networkError    = 0.002 // about how far the network misjudges one move against another
	mostChallengers = 4
	cornerNeighbors = 3
	layoutsPerRound = 500
	clearLead       = 1.7 // in standard errors
)

// newContest enters the guesser's last choice, and the best of its other candidates.
// It adds the corners, which the look-ahead cannot tell apart.
func newContest(g *guess.Guesser, choice guess.Move) *contest {
	priors := make([]float64, g.Len())
	for cell := range priors {
		priors[cell] = math.Inf(-1)
	}
	for _, candidate := range g.Tried {
		priors[candidate.Cell] = candidate.Value - choice.Value
	}
	c := &contest{holder: &entrant{move: g.Consider(choice.Cell)}}
	for i, prior := range priors {
		cell := field.Cell(i)
		if math.IsInf(prior, -1) && len(g.Sees(cell)) == cornerNeighbors && g.State[cell] == field.Unknown {
			prior = min(0, g.Consider(cell).Value-c.holder.move.Value)
		}
		if cell != choice.Cell && prior > -2*networkError {
			c.challengers = append(c.challengers, &entrant{move: g.Consider(cell), prior: prior})
		}
	}
	slices.SortStableFunc(c.challengers, func(a, b *entrant) int { return cmp.Compare(b.prior, a.prior) })
	c.challengers = c.challengers[:min(len(c.challengers), mostChallengers)]
	return c
}

// belief returns the entrant's likely gain over the holder, and the error of that.
func (e *entrant) belief() (gain, standardError float64) {
	const priorPrecision = 1 / (networkError * networkError)
	precision := e.gain.count / max(e.gain.variance(), 1e-12)
	total := priorPrecision + precision
	return (e.prior*priorPrecision + e.gain.mean()*precision) / total, 1 / math.Sqrt(total)
}

// run plays up to the given number of layouts, and returns the best entrant.
func (c *contest) run(players team, position *field.Field, series uint64, layouts int) *entrant {
	leader := c.holder
	for played := 0; played < layouts && c.undecided(leader); played += layoutsPerRound {
		c.playRound(players, position, series, played)
		leader = c.dropLaggards()
	}
	return leader
}

func (c *contest) remaining() []*entrant {
	return slices.DeleteFunc(slices.Clone(c.challengers), func(e *entrant) bool { return e.dropped })
}

// undecided reports whether a challenger remains that has not clearly won.
func (c *contest) undecided(leader *entrant) bool {
	remaining := c.remaining()
	if len(remaining) == 1 && leader != c.holder {
		gain, standardError := leader.belief()
		return gain < clearLead*standardError
	}
	return len(remaining) > 0
}

func (c *contest) playRound(players team, position *field.Field, series uint64, played int) {
	remaining := c.remaining()
	var gains [layoutsPerRound][mostChallengers]float64
	players.each(layoutsPerRound, func(player *playout.Player, layout int) {
		seed := seedOf(series, played+layout)
		player.Deal(position, seed)
		held := player.Finish(c.holder.move).Value
		for i, challenger := range remaining {
			player.Deal(position, seed)
			gains[layout][i] = player.Finish(challenger.move).Value - held
		}
	})
	for layout := range gains {
		for i, challenger := range remaining {
			challenger.gain.add(gains[layout][i])
		}
	}
}

// dropLaggards drops the challengers that are clearly behind the leader, and returns that.
func (c *contest) dropLaggards() *entrant {
	leader, lead := c.holder, 0.0
	for _, challenger := range c.remaining() {
		if gain, _ := challenger.belief(); gain > lead {
			leader, lead = challenger, gain
		}
	}
	for _, challenger := range c.remaining() {
		gain, standardError := challenger.belief()
		challenger.dropped = gain+clearLead*standardError < lead
	}
	return leader
}

// describe lists the holder, and each challenger with its gain by network and by playouts.
func (c *contest) describe(position *field.Field) string {
	lines := []string{fmt.Sprint("the guesser opens ", position.Point(c.holder.move.Cell))}
	for _, e := range c.challengers {
		lines = append(lines, fmt.Sprintf("%v: network %.3f, %.0f playouts %v", position.Point(e.move.Cell), 100*e.prior, e.gain.count, e.gain))
	}
	return strings.Join(lines, "\n\t")
}
