package coach_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played returns a game whose events are like "1.5 open 3,4".
func played(rows string, events ...string) *replay.Replay {
	r := &replay.Replay{Board: must(minefile.ParseBoard(strings.Fields(rows)))}
	for _, text := range events {
		var event replay.Event
		var seconds float64
		must(fmt.Sscanf(text, "%f %s %d,%d", &seconds, &event.Action, &event.At.X, &event.At.Y))
		event.Time = time.Duration(seconds * float64(time.Second))
		r.Events = append(r.Events, event)
		r.Duration = event.Time
	}
	return r
}

func TestLessons(t *testing.T) {
	for name, test := range map[string]struct {
		game *replay.Replay
		want []string // parts of the moments' texts, the costliest first, and then of the luck's
	}{
		"logic alone":         {played("*...", "0 open 1,0", "1 open 3,0"), []string{"None:"}},
		"a mine at once":      {played("*...", "0 open 0,0"), []string{"first click was a mine"}},
		"a 50/50":             {played("*..", "0 open 1,0", "1 open 0,0"), []string{"No cell was safe. You opened (0,0): a risk of 50%.", "was bad luck"}},
		"a poor guess":        {played("*..*...", "0 open 1,0", "1 open 2,0"), []string{"The best guess was", "at 25%.", "1 guess, as 50% of games"}},
		"a guess too early":   {played("*...", "0 open 1,0", "1 open 0,0"), []string{"would have found the mine later. Meanwhile, (3,0) was safe.", "was avoidable"}},
		"an unavoidable toss": {played(".*. ...", "0 open 0,0", "1 open 1,0"), []string{"Waiting would not have made it safer", "partly bad luck"}},
		"a sure mine":         {played(".**.", "0 open 0,0", "1 open 1,0"), []string{"sure to lose. The 1 at (0,0) sees only 1", "was not luck"}},
		"a chord on a wrong flag": {played("*.. ... ...", "0 open 1,1", "1 flag 2,2", "2 chord 1,1"),
			[]string{"trusted the unproved flag at (2,2)", "a risk of 87.5% in all", "at 12.5%", "You flagged (2,2), which is no mine, and left"}},
		"a flag on a safe cell": {played("*...", "0 open 1,0", "1 flag 3,0", "2 flag 3,0"), []string{"lifted the flag at move 3. The cell was provably safe."}},
		"a pause": {played(".*..*.", "0 open 0,0", "0.2 flag 1,0", "0.4 open 2,0", "5 open 3,0", "5.2 flag 4,0"),
			[]string{"at 5.00 s: pause of 4.60 s. You stopped after (2,0), while (3,0) was safe."}},
	} {
		review := must(coach.Grade(t.Context(), test.game, coach.Options{}))
		var text string
		for _, index := range review.Ranked() {
			text += review.Heading(review.Moments[index]) + ". " + review.Moments[index].Text + "\n"
		}
		text += review.Luck.Text
		rest := text
		for _, part := range test.want {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Errorf("%s: %q is missing, or out of order, in:\n%s", name, part, text)
				break
			}
		}
	}
}

// fittingLayouts tries every set of cells on a small board, as bits in reading order.
func fittingLayouts(view *mines.View) []uint {
	spec := view.Spec()
	var layouts []uint
	for layout := range uint(1) << (spec.Size.X * spec.Size.Y) {
		fits := bits.OnesCount(layout) == spec.Mines
		for i := 0; fits && i < spec.Size.X*spec.Size.Y; i++ {
			p := image.Pt(i%spec.Size.X, i/spec.Size.X)
			if view.At(p).Revealed() {
				around := asBits(spec.Size, spec.Neighbors.AppendNeighbors(nil, p, spec.Size))
				fits = layout>>i&1 == 0 && bits.OnesCount(layout&around) == int(view.At(p))
			}
		}
		if fits {
			layouts = append(layouts, layout)
		}
	}
	return layouts
}

// riskByTrial returns the chance of a mine in a set of cells, and whether any
// covered cell is a mine in no layout.
func riskByTrial(view *mines.View, cells uint) (risk float64, anySafe bool) {
	layouts := fittingLayouts(view)
	var fatal float64
	var everMined uint
	for _, layout := range layouts {
		everMined |= layout
		if layout&cells != 0 {
			fatal++
		}
	}
	covered := strings.Count(view.String(), "?") + strings.Count(view.String(), "F")
	return fatal / float64(len(layouts)), bits.OnesCount(everMined) < covered
}

func asBits(size image.Point, cells []image.Point) (set uint) {
	for _, p := range cells {
		set |= 1 << (p.Y*size.X + p.X)
	}
	return set
}

func TestGuessesAgreeWithEveryLayoutTried(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	size := image.Pt(4, 3)
	chords := 0
	for round := range 400 {
		neighbors := []grid.Neighborhood{grid.Eight(), grid.Hex(), grid.Four().Wrapped(), must(grid.ParseNeighborhood("1,0 0,1 1,1"))}[round%4]
		r := &replay.Replay{Board: must(mines.Deal(mines.Spec{Size: size, Mines: 3, Neighbors: neighbors}, mines.DealOptions{Seed: rng.Uint64()}))}
		game := must(mines.Play(r.Board))
		var want []string
		for begun := false; game.State() == mines.Playing; {
			move := mines.Move{At: image.Pt(rng.IntN(size.X), rng.IntN(size.Y))}
			move.Action = []mines.Action{mines.ActionOpen, mines.ActionFlag, mines.ActionChord, mines.ActionChord}[rng.IntN(4)]
			view := game.View()
			change := must(game.Apply(move))
			r.Events = append(r.Events, replay.Event{Move: move})
			opened := asBits(size, change.Exploded)
			if len(change.Waves) > 0 {
				opened |= asBits(size, change.Waves[0])
			}
			if begun && opened != 0 {
				if risk, anySafe := riskByTrial(view, opened); risk > 0 {
					want = append(want, fmt.Sprintf("%d %v %.9f %t", len(game.Moves()), move, risk, anySafe))
				}
			}
			begun = begun || opened != 0
		}
		review := must(coach.Grade(t.Context(), r, coach.Options{SkipBest: true}))
		var got []string
		for _, m := range review.Moments {
			if m.IsGuess() {
				got = append(got, fmt.Sprintf("%d %v %.9f %t", m.Number, m.Move, *m.Risk, m.Kind == coach.NeedlessGuess))
			}
			if len(m.Opened) > 1 {
				chords++
			}
		}
		if !slices.Equal(got, want) || review.State == mines.Won && review.Solved != review.ThreeBV {
			t.Fatalf("%v, on\n%vgot  %q\nwant %q", neighbors, r.Board, got, want)
		}
	}
	if chords < 20 {
		t.Errorf("only %d chords opened several doubtful cells", chords)
	}
}

func TestTallyCountsMissedDeductions(t *testing.T) {
	var tally coach.Tally
	for _, game := range []*replay.Replay{
		played("*...", "0 open 1,0", "1 open 0,0"),
		played("*...", "0 open 1,0", "1 open 2,0"),
		played("*..", "0 open 1,0", "1 open 0,0"),
	} {
		tally.Add(must(coach.Grade(t.Context(), game, coach.Options{})))
	}
	want := []coach.Habit{{Deduction: mines.Total, Games: 2, Guesses: 2, Losses: 1}}
	if !slices.Equal(tally.Habits(), want) || tally.Won != 1 || tally.Lost != 2 || tally.Forced != 1 || tally.LostToNeedless != 1 {
		t.Errorf("got %+v", tally)
	}
}

func TestAStoppedReviewIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := coach.Grade(ctx, played("*..", "0 open 1,0", "1 open 0,0"), coach.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A countdown is a context that ends after its Err has been called so many times.
type countdown struct {
	context.Context
	calls int
}

func (c *countdown) Err() error {
	c.calls--
	if c.calls < 0 {
		return context.Canceled
	}
	return nil
}

// The last move opens a sure mine, while only the total proves a cell safe.
func TestAReviewCanBeStoppedAtAnyPoint(t *testing.T) {
	game := played(".*.*..", "0 open 0,0", "1 open 2,0", "2 open 1,0")
	for calls := 0; ; calls++ {
		ctx := &countdown{t.Context(), calls}
		_, err := coach.Grade(ctx, game, coach.Options{})
		if ctx.calls >= 0 {
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("stopped after %d calls: got %v", calls, err)
		}
	}
}

func TestCorpus(t *testing.T) {
	for _, row := range corpus.Table(t, "mines/replays/expected.tsv") {
		name := row["file"]
		r := must(replay.Read(name, bytes.NewReader(corpus.Read(t, "mines/replays/"+name))))
		review := must(coach.Grade(t.Context(), r, coach.Options{SkipBest: true}))
		for column, got := range map[string]any{
			"seconds": fmt.Sprintf("%.3f", review.Duration.Seconds()), "3bv": review.ThreeBV, "solved_3bv": review.Solved,
			"left": review.Clicks.Left, "right": review.Clicks.Right, "chord": review.Clicks.Chord,
		} {
			if row[column] != "" && row[column] != fmt.Sprint(got) {
				t.Errorf("%s: %s is %v, want %s", name, column, got, row[column])
			}
		}
		checkAgainstAnalysis(t, name, review)
	}
}

// checkAgainstAnalysis analyses the position before every move, with no short cut.
func checkAgainstAnalysis(t *testing.T, name string, review *coach.Review) {
	game := must(mines.Play(review.Replay.Board))
	begun := false
	for i, move := range review.Moves {
		analysis := must(solve.Analyze(t.Context(), game.View(), solve.Options{SkipBest: true}))
		var largest, sum float64
		for _, cell := range game.Targets(move.Move) {
			chance, _ := analysis.Probability(cell)
			largest = math.Max(largest, chance)
			sum += chance
		}
		index := slices.IndexFunc(review.Moments, func(m coach.Moment) bool { return m.IsGuess() && m.Number == i+1 })
		if (index >= 0) != (begun && sum > 0) {
			t.Fatalf("%s: move %d has a risk of %g, but its moment is %d", name, i+1, sum, index)
		}
		if index >= 0 {
			// For one cell, the two bounds are the same number.
			m := review.Moments[index]
			slack := 1e-12 * float64(len(m.Opened)-1)
			if *m.Risk < largest-slack || *m.Risk > sum+slack || (m.Kind == coach.NeedlessGuess) != (len(analysis.Safe) > 0) {
				t.Errorf("%s: move %d is %+v, but its risk is from %g to %g", name, i+1, m, largest, sum)
			}
		}
		begun = len(must(game.Apply(move.Move)).Waves) > 0 || begun
	}
}
