package coach

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/replay"
	"github.com/gridkit/gridkit/mines/solve"
)

// sightRadius is how far from the pointer, in cells, a player is taken to be looking.
// A deduction there teaches more than an easier one across the board.
const sightRadius = 3

// oddsOnly leaves out the costly search for the best guess.
var oddsOnly = solve.Options{SkipBest: true}

// explain is [solve.Explain], but an ended context is an error. The explanation
// may then lack cells that an earlier analysis of the same position found.
func explain(ctx context.Context, view *mines.View, opts solve.Options) (*solve.Explanation, error) {
	explanation, err := solve.Explain(ctx, view, opts)
	return explanation, cmp.Or(err, ctx.Err())
}

// A grader plays a game again, and looks at the position before each move.
type grader struct {
	opts    Options
	figures *Figures
	game    *mines.Game
	begun   bool // a cell is open

	// proved holds cells that were safe in an earlier position. They stay safe, so
	// most moves need no analysis.
	proved  map[image.Point]bool
	patient patientPlayer
	pace    time.Duration // the usual time between moves
	pauses  []int         // the moves that end the longest pauses
	moments []Moment
}

func newGrader(r *replay.Replay, figures *Figures, opts Options) (*grader, error) {
	game, err := mines.Play(r.Board)
	if err != nil {
		return nil, err
	}
	patientGame, err := mines.Play(r.Board)
	if err != nil {
		return nil, err
	}
	g := &grader{opts: opts, figures: figures, game: game, proved: map[image.Point]bool{}, patient: patientPlayer{game: patientGame}}
	if !r.Untimed {
		g.pauses, g.pace = longestPauses(figures.Moves)
	}
	return g, nil
}

func (g *grader) gradeAll(ctx context.Context) error {
	for i, move := range g.figures.Moves {
		if err := g.grade(ctx, i); err != nil {
			return err
		}
		// An analysis that was cut short looks like a hard position.
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := g.game.Apply(move.Move); err != nil {
			return err
		}
		if len(move.Waves) > 0 {
			g.begun = true
			g.patient.follow(move.Waves[0])
		}
	}
	return nil
}

// grade looks at the move with this index, which is about to be made.
func (g *grader) grade(ctx context.Context, index int) error {
	move := g.figures.Moves[index]
	moment := Moment{Number: index + 1, Event: move.Event}
	if slices.Contains(g.pauses, index) {
		if err := g.gradePause(ctx, moment, g.figures.Moves[index-1]); err != nil {
			return err
		}
	}
	switch {
	case move.Action == mines.ActionFlag:
		if g.game.At(move.At) == mines.Covered && !g.game.Board().Mines.At(move.At) {
			return g.gradeWrongFlag(ctx, moment)
		}
	case g.begun:
		moment.Fatal = len(move.Exploded) > 0
		return g.gradeOpening(ctx, moment)
	}
	return nil
}

// unproved returns the cells that a move opens and that are not known to be safe.
func (g *grader) unproved(move mines.Move) []image.Point {
	return slices.DeleteFunc(g.game.Targets(move), func(cell image.Point) bool { return g.proved[cell] })
}

// gradeOpening adds a moment if the move is a guess.
func (g *grader) gradeOpening(ctx context.Context, moment Moment) error {
	if len(g.unproved(moment.Move)) == 0 {
		return nil
	}
	view := g.game.View()
	analysis, err := solve.Analyze(ctx, view, oddsOnly)
	if err != nil {
		return err
	}
	for _, cell := range analysis.Safe {
		g.proved[cell] = true
	}
	moment.Opened = g.unproved(moment.Move)
	if len(moment.Opened) == 0 {
		return nil
	}
	risk, known := analysis.Risk(ctx, view, moment.Opened, oddsOnly)
	if !known {
		moment.Kind = UngradedGuess
		moment.Text = "This position was too hard to work out, so the move is not graded."
		g.moments = append(g.moments, moment)
		return nil
	}
	moment.Risk = &risk
	if moment.Action == mines.ActionChord {
		moment.Trusted = unprovedFlags(view, analysis, moment.At)
	}
	if len(analysis.Safe) > 0 {
		return g.gradeNeedless(ctx, moment, view)
	}
	return g.gradeForced(ctx, moment, view)
}

func unprovedFlags(view *mines.View, analysis *solve.Analysis, number image.Point) []image.Point {
	around := view.Spec().Neighbors.AppendNeighbors(nil, number, view.Size())
	return slices.DeleteFunc(around, func(cell image.Point) bool {
		return view.At(cell) != mines.Flag || slices.Contains(analysis.Certain, cell)
	})
}

func (g *grader) gradeNeedless(ctx context.Context, moment Moment, view *mines.View) error {
	explanation, err := explain(ctx, view, oddsOnly)
	if err != nil {
		return err
	}
	laterRisk, err := g.patient.risk(ctx, moment.Opened)
	if err != nil {
		return err
	}
	moment.Kind = NeedlessGuess
	moment.offer(explanation.Suggest(view, moment.At, sightRadius))
	moment.Cost = *moment.Risk
	if laterRisk < 1 {
		// What would have stayed a guess, such as a 50/50, costs nothing to take early.
		moment.Cost = max(0, *moment.Risk-laterRisk)
	}
	moment.Text = needlessText(moment, whyMine(explanation, view, moment.Opened), laterRisk)
	g.moments = append(g.moments, moment)
	return nil
}

func (g *grader) gradeForced(ctx context.Context, moment Moment, view *mines.View) error {
	explanation, err := explain(ctx, view, solve.Options{SkipBest: g.opts.SkipBest})
	if err != nil {
		return err
	}
	moment.Kind = ForcedGuess
	if explanation.Best != nil {
		moment.offer(explanation.Suggest(view, moment.At, sightRadius))
		if moreRisky(*moment.Risk, moment.Instead.Chance) {
			moment.Cost = *moment.Risk - moment.Instead.Chance
		}
	}
	moment.Text = forcedText(moment, whyMine(explanation, view, moment.Opened))
	g.moments = append(g.moments, moment)
	return nil
}

// whyMine returns the reasons for the first of some cells that is surely a mine.
func whyMine(e *solve.Explanation, view *mines.View, cells []image.Point) []solve.Reason {
	for _, cell := range cells {
		if slices.Contains(e.Certain, cell) {
			return e.Why(view, cell)
		}
	}
	return nil
}

func (g *grader) gradeWrongFlag(ctx context.Context, moment Moment) error {
	view := g.game.View()
	explanation, err := explain(ctx, view, oddsOnly)
	if err != nil {
		return err
	}
	moment.Kind = WrongFlag
	chance, known := explanation.Probability(moment.At)
	if known {
		moment.Risk = &chance
	}
	if known && chance == 0 {
		cell := moment.At
		moment.offer(&solve.Suggestion{Cell: &cell, Reasons: explanation.Why(view, cell), Text: cell.String() + " is safe."})
	}
	later := g.figures.Moves[moment.Number:]
	between := slices.IndexFunc(later, func(move Move) bool { return move.Move == moment.Move })
	moment.Text = wrongFlagText(moment, between)
	moment.Cost = 2 / float64(len(g.figures.Moves)+1) // a move to set it, and one to lift it
	g.moments = append(g.moments, moment)
	return nil
}

func (g *grader) gradePause(ctx context.Context, moment Moment, previous Move) error {
	view := g.game.View()
	explanation, err := explain(ctx, view, oddsOnly)
	if err != nil {
		return err
	}
	moment.Kind = Pause
	moment.Wait = moment.Time - previous.Time
	if len(explanation.Safe) > 0 {
		moment.offer(explanation.Suggest(view, previous.At, sightRadius))
	}
	moment.Cost = ratio((moment.Wait - g.pace).Seconds(), g.figures.Duration.Seconds())
	moment.Text = pauseText(moment, previous, explanation.Status)
	g.moments = append(g.moments, moment)
	return nil
}

// offer sets what the player could have done instead.
func (m *Moment) offer(instead *solve.Suggestion) {
	m.Instead = instead
	for _, reason := range instead.Reasons {
		m.Deduction = max(m.Deduction, reason.Kind)
	}
}
