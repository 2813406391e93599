package solve

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/percent"
	"github.com/gridkit/gridkit/mines"
)

// A Verdict says whether a loss could have been avoided.
type Verdict string

// The verdicts.
const (
	Unlucky   Verdict = "unlucky"   // no cell was safe, so a guess was needed
	Avoidable Verdict = "avoidable" // a cell was provably safe, or the one opened provably a mine
	Undecided Verdict = "undecided" // the analysis stopped before it could tell
)

// A Review judges the move that lost a game, by what the player could know.
type Review struct {
	Verdict Verdict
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
	exploded := game.Exploded()
	mine := exploded[max(0, slices.IndexFunc(exploded, func(p image.Point) bool { return slices.Contains(e.Certain, p) }))]
	review := &Review{Instead: e.suggest(view, mine)}
	review.Verdict, review.Text = e.judge(mine, review.Instead)
	return review, nil
}

func (e *Explanation) judge(mine image.Point, instead *Suggestion) (Verdict, string) {
	chance, known := e.Probability(mine)
	opened := mine.String() + " was a guess"
	if chance == 1 {
		opened = mine.String() + " was provably a mine"
	} else if known {
		opened = fmt.Sprintf("the chance of a mine at %s was %s", mine, percent.Text(chance))
	}
	switch {
	case len(e.Safe) > 0:
		return Avoidable, fmt.Sprintf("A safe cell existed: %s was provably safe, while %s.", instead.Cell, opened)
	case chance == 1:
		return Avoidable, fmt.Sprintf("No cell was provably safe, but %s.", opened)
	case e.Status == Stopped:
		return Undecided, "The position was too hard to tell whether a safe cell existed."
	}
	text := fmt.Sprintf("Bad luck: no cell was provably safe, and %s.", opened)
	if instead.Cell != nil && instead.Chance < chance && percent.Text(instead.Chance) != percent.Text(chance) {
		text += fmt.Sprintf(" The best guess was %s, at %s.", instead.Cell, percent.Text(instead.Chance))
	}
	return Unlucky, text
}
