package solve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// A Verdict says whether a loss could have been avoided.
type Verdict string

// The verdicts.
const (
	Unlucky   Verdict = "unlucky"   // no cell was safe, so a guess was needed
	Avoidable Verdict = "avoidable" // a cell was provably safe, or the move was worse than any guess
	Undecided Verdict = "undecided" // the analysis stopped before it could tell
)

// A Review judges the move that lost a game, by what the player could know.
type Review struct {
	Verdict Verdict
	// Risk is the chance that the move would open a mine; 0 if it is not known.
	Risk float64
	// Instead is what [Suggest] would have said before that move.
	Instead *Suggestion
	// Text is the verdict in English, with the odds. Its wording may change.
	Text string
}

// ReviewLoss tells whether a lost game was bad luck. It never trusts flags.
func ReviewLoss(ctx context.Context, game *mines.Game, opts Options) (*Review, error) {
	if game.State() != mines.Lost {
		return nil, errors.New("only a lost game can be reviewed")
	}
	// A losing chord may have opened safe cells too, so the view is rebuilt.
	moves := game.Moves()
	before, err := mines.Play(game.Board(), moves[:len(moves)-1]...)
	if err != nil {
		return nil, err
	}
	view := before.View()
	opts.TrustFlags = false
	e, err := Explain(ctx, view, opts)
	if err != nil {
		return nil, err
	}
	loss := losingMove{Move: moves[len(moves)-1]}
	loss.opened = before.Targets(loss.Move)
	loss.risk, loss.riskKnown = e.Risk(ctx, view, loss.opened, opts)
	loss.mine = game.Exploded()[0]
	for _, mine := range game.Exploded() {
		if slices.Contains(e.Certain, mine) {
			loss.mine = mine
		}
	}
	review := &Review{Risk: loss.risk, Instead: e.Suggest(view, loss.mine, 0)}
	review.Verdict, review.Text = e.judge(loss, review.Instead)
	return review, nil
}

// A losingMove is a move that opened a mine.
type losingMove struct {
	mines.Move
	opened    []image.Point
	mine      image.Point // a sure one, if it opened any
	risk      float64
	riskKnown bool
}

func (e *Explanation) judge(loss losingMove, instead *Suggestion) (Verdict, string) {
	chance, known := e.Probability(loss.mine)
	// A chord is worse than a guess if its other cells add to the risk.
	reckless := loss.riskKnown && textio.Percent(loss.risk) != textio.Percent(chance)
	var opened string
	switch {
	case chance == 1:
		opened = loss.mine.String() + " was provably a mine"
	case reckless:
		opened = fmt.Sprintf("the chord at %s opened %d cells, with a chance of %s that one was a mine",
			loss.At, len(loss.opened), textio.Percent(loss.risk))
	case known:
		opened = fmt.Sprintf("the chance of a mine at %s was %s", loss.mine, textio.Percent(chance))
	default:
		opened = loss.mine.String() + " was a guess"
	}
	var better string
	if instead.Cell != nil && instead.Chance < loss.risk && textio.Percent(instead.Chance) != textio.Percent(loss.risk) {
		better = fmt.Sprintf(" The best guess was %s, at %s.", instead.Cell, textio.Percent(instead.Chance))
	}
	switch {
	case len(e.Safe) > 0:
		return Avoidable, fmt.Sprintf("A safe cell existed: %s was provably safe, while %s.", instead.Cell, opened)
	case chance == 1:
		return Avoidable, fmt.Sprintf("No cell was provably safe, but %s.", opened)
	case e.Status == Stopped:
		return Undecided, "The position was too hard to tell whether a safe cell existed."
	case reckless:
		return Avoidable, fmt.Sprintf("A flag was wrong. No cell was provably safe, but %s.%s", opened, better)
	}
	return Unlucky, fmt.Sprintf("Bad luck: no cell was provably safe, and %s.%s", opened, better)
}
