package main

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

// A lesson is a position, and how some of its candidates fared on one layout.
type lesson struct {
	features [guess.PositionFeatures]float32
	trials   []trial
}

// A trial is a candidate that was opened, and played on to the next look-ahead.
type trial struct {
	guess.Candidate
	shown  int     // the outcome that came up
	result float64 // the value of where it led
}

// A player makes lessons. It never dies: where a guess would hit a mine, it
// draws another layout that fits what it has seen.
type player struct {
	rng     *rand.Rand
	tables  []*table // a board appears once for each share of the games
	pending []*lesson
}

// A table is one kind of game.
type table struct {
	*guess.Guesser
	rng   *rand.Rand
	spec  mines.Spec
	start image.Point
	zero  bool // whether the first click shows 0
	mined []bool
}

func newPlayer(rng *rand.Rand, network *guess.Network) *player {
	p := &player{rng: rng}
	settings := guess.Settings{Candidates: 10, Layouts: 200, EndgameBudget: 100_000, CountBudget: 1 << 20, Network: network}
	add := func(shares int, spec mines.Spec, start image.Point) {
		f := field.New(field.NewGraph(spec.Size, grid.Eight()), spec.Mines)
		t := &table{Guesser: guess.New(context.Background(), f, settings), rng: rng, spec: spec, start: start, zero: start != image.Point{}}
		p.tables = append(p.tables, slices.Repeat([]*table{t}, shares)...)
	}
	add(5, mines.Expert(), image.Pt(0, 0))
	add(3, mines.Expert(), image.Pt(3, 3))
	add(3, mines.Intermediate(), image.Pt(0, 0))
	add(3, mines.Intermediate(), image.Pt(3, 3))
	add(3, mines.Beginner(), image.Pt(0, 0))
	add(3, mines.Beginner(), image.Pt(2, 2))
	return p
}

func (p *player) nextLesson() *lesson {
	for len(p.pending) == 0 {
		p.pending = p.tables[p.rng.IntN(len(p.tables))].play()
	}
	next := p.pending[0]
	p.pending = p.pending[1:]
	return next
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
	for _, at := t.follow(t.Cell(t.start), nil); at != nil; {
		l := at.lesson
		at = t.test(at)
		if len(l.trials) > 1 {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

// A stop is a position that needs a look-ahead, with a lesson yet to be tested.
type stop struct {
	*lesson
	position *field.Field
}

// A sequel is where a trial led, by the first position in it that needs a guess.
type sequel struct {
	state  []field.State
	need   []int8
	result float64
	next   *stop
}

// test fills in a stop's results, and returns the stop that one of its trials leads to.
// The trials share a layout where they can, so that luck cancels between them.
func (t *table) test(at *stop) (next *stop) {
	const explore = 0.15
	t.CopyFrom(at.position)
	t.Count(nil)
	shared := t.draw(field.None)
	layouts := make([][]bool, len(at.trials))
	for i := range at.trials {
		if layouts[i] = shared; shared[at.trials[i].Cell] {
			layouts[i] = t.draw(at.trials[i].Cell)
		}
	}
	taken := 0
	if t.rng.Float64() < explore {
		taken = t.rng.IntN(len(at.trials))
	}
	var sequels []sequel
	for i := range at.trials {
		trial := &at.trials[i]
		t.CopyFrom(at.position)
		t.mined = layouts[i]
		found := t.show(trial.Cell) + int(t.Need[trial.Cell])
		trial.shown = slices.IndexFunc(trial.Outcomes, func(o guess.Outcome) bool { return o.Found == found })
		result, stop := t.follow(trial.Cell, &sequels)
		if trial.result = result; i == taken {
			next = stop
		}
	}
	return next
}

// draw returns a layout of the counted position in which a cell, if any, is safe.
func (t *table) draw(safe field.Cell) []bool {
	mined := make([]bool, t.Len())
	for t.Odds().Draw(t.rng, mined); safe != field.None && mined[safe]; {
		t.Odds().Draw(t.rng, mined)
	}
	return mined
}

func (t *table) show(c field.Cell) (number int) {
	for _, seen := range t.Sees(c) {
		if t.mined[seen] {
			number++
		}
	}
	return number
}

// follow opens a safe cell, and returns the value of where that leads. Trials
// often lead to the same position, which is then judged only once.
func (t *table) follow(cell field.Cell, sequels *[]sequel) (float64, *stop) {
	t.Reveal(cell, t.show(cell))
	if t.Advance(t.show) {
		return 1, nil
	}
	if sequels == nil {
		return t.judge()
	}
	for _, s := range *sequels {
		if slices.Equal(s.state, t.State) && slices.Equal(s.need, t.Need) {
			return s.result, s.next
		}
	}
	s := sequel{state: slices.Clone(t.State), need: slices.Clone(t.Need)}
	s.result, s.next = t.judge()
	*sequels = append(*sequels, s)
	return s.result, s.next
}

// judge returns the value of a position that needs a guess.
func (t *table) judge() (float64, *stop) {
	switch move := t.Choose(); move.Reason {
	case guess.Solved:
		return move.Value, nil
	case guess.LookAhead:
		position := field.New(t.Graph, 0)
		position.CopyFrom(t.Field)
		return min(move.Value, 1), &stop{t.newLesson(), position}
	default:
		if t.mined[move.Cell] {
			t.mined = t.draw(move.Cell)
		}
		result, next := t.follow(move.Cell, nil)
		return move.Safety * result, next
	}
}

// newLesson takes the best candidates of the last look-ahead, and one other.
func (t *table) newLesson() *lesson {
	const best = 3
	slices.SortStableFunc(t.Tried, func(a, b guess.Candidate) int { return cmp.Compare(b.Value, a.Value) })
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
