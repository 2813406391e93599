package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// The network misjudges an outcome by a percentage point or two, and a look at the
// next move from there removes most of that. Such expansions are slow, so a
// best-first search spends them where they can change the choice.
//
// Say cell A is worth 0.41 and B 0.40, and an outcome's error is 0.02. If A shows
// 1 with a chance of 0.5, that outcome alone leaves A in doubt by 0.01, as much as
// its lead, and so it is expanded: its value becomes that of the best move after
// it. If that move has two outcomes of chance 0.4, each leaves A in doubt by only
// 0.5×0.4×0.02 = 0.004, so B's outcomes may come next. The search ends when no
// expansion is expected to gain Settings.LeastGain.

const (
	errorScale       = 0.2   // an outcome's error is about this, over the root of the unknown cells
	mostLiving       = 8     // an outcome that proves more living cells safe is not expanded
	deeperWeight     = 0.75  // the weight of an expansion's value against the network's
	optimismDiscount = 0.997 // allows for the best of several estimates being too high
)

// A line is a move in the search tree.
type line struct {
	cell     field.Cell
	branches []branch
	value    float64
	// variance is that of value, and removable is the most of it that one
	// expansion can remove. Their unit is the variance of one outcome.
	variance, removable float64
	leastSure           int // the branch to expand for that
}

// A branch is an outcome in the search tree.
type branch struct {
	number   int // that the cell shows
	chance   float64
	value    float64 // by the network, or exact
	final    bool    // whether it cannot be expanded
	next     []line  // once it is expanded: the moves after it, the best first
	discount float64 // the factor on their values
}

// Shortlist sorts Tried by value, and drops the mirror images of better
// candidates, which it knows by their close values and equal repeat chances.
func (g *Guesser) Shortlist() {
	const alike = 0.003
	slices.SortStableFunc(g.Tried, func(a, b Candidate) int { return cmp.Compare(b.Value, a.Value) })
	g.Tried = slices.CompactFunc(g.Tried, func(a, b Candidate) bool {
		return math.Abs(a.Value-b.Value) < alike*b.Value && math.Abs(a.repeatChance()-b.repeatChance()) < tolerance
	})
}

// deepen corrects the values in Tried by looking further ahead.
func (g *Guesser) deepen() {
	lines := g.lines(1)
	outcomeError := errorScale * g.survival / math.Sqrt(float64(g.Unknown))
	for range g.Expansions {
		next, gain := mostUseful(lines, outcomeError)
		if gain < g.LeastGain || g.ctx.Err() != nil {
			break
		}
		scout := g.prepareScout()
		scout.CopyFrom(g.Field)
		next.expand(scout)
	}
	for i := range lines {
		g.Tried[i].Value = lines[i].value
	}
}

// lines returns the shortlist of the last look-ahead, with its values scaled.
func (g *Guesser) lines(scale float64) []line {
	g.Shortlist()
	lines := make([]line, len(g.Tried))
	for i, c := range g.Tried {
		l := &lines[i]
		l.cell = c.Cell
		l.branches = make([]branch, len(c.Outcomes))
		for j, o := range c.Outcomes {
			provedMines := -int(g.Need[c.Cell])
			l.branches[j] = branch{number: provedMines + o.Found, chance: o.Chance, value: scale * o.Value, final: o.Living > mostLiving}
		}
		l.update()
	}
	return lines
}

// mostUseful returns the line to expand next, and the expected gain of that.
func mostUseful(lines []line, outcomeError float64) (next *line, gain float64) {
	best := &lines[0]
	for i := range lines {
		if lines[i].value > best.value {
			best = &lines[i]
		}
	}
	for i := range lines {
		rival := &lines[i]
		variance := best.variance + rival.variance
		if rival == best || variance == 0 {
			continue
		}
		unsure := best
		if rival.removable > best.removable {
			unsure = rival
		}
		// Take the true lead as normal. To learn it would gain the mean of what it
		// falls below 0. The slope of that against the variance, times the variance
		// that one expansion removes, is the value of that expansion.
		spread := outcomeError * math.Sqrt(variance)
		lead := best.value - rival.value
		expected := spread * unsure.removable / (2 * variance) * normalDensity(lead/spread)
		if expected > gain {
			next = unsure
			gain = expected
		}
	}
	return next, gain
}

// normalDensity is about the bell curve at z. It has slightly heavier tails, as
// the errors do, and unlike [math.Exp] is the same on every platform.
func normalDensity(z float64) float64 {
	root := 1 + float64(z*z/8)
	return 0.4 / (root * root * root * root)
}

// expand looks one move further at the line's least sure outcome. The scout
// holds the position before the line.
func (l *line) expand(scout *Guesser) {
	b := &l.branches[l.leastSure]
	scout.Reveal(l.cell, b.number)
	if b.next == nil {
		b.expand(scout)
	} else {
		b.next[0].expand(scout)
		slices.SortStableFunc(b.next, func(x, y line) int { return cmp.Compare(y.value, x.value) })
	}
	l.update()
}

// expand finds the moves after a branch, whose position the scout holds.
func (b *branch) expand(scout *Guesser) {
	e, ok := scout.Estimate()
	switch {
	case !ok:
		b.final = true
	case e.Reason == Solved:
		b.final = true
		b.value = e.Closed * e.Value
	default:
		b.next = scout.lines(e.Closed)
		b.discount = 1
		if e.Reason == LookAhead {
			b.discount = optimismDiscount
		}
	}
}

// contribution returns what the branch adds to its line's fields of those names.
func (b *branch) contribution() (value, variance, removable float64) {
	square := float64(b.chance * b.chance)
	switch {
	case b.final:
		return b.chance * b.value, 0, 0
	case b.next == nil:
		return b.chance * b.value, square, square
	}
	best := &b.next[0]
	deeper := min(1, float64(b.discount*best.value))
	value = b.value + float64(deeperWeight*(deeper-b.value))
	return b.chance * value, square * best.variance, square * best.removable
}

// update sums up the line's branches.
func (l *line) update() {
	*l = line{cell: l.cell, branches: l.branches}
	for i := range l.branches {
		value, variance, removable := l.branches[i].contribution()
		l.value += float64(value)
		l.variance += float64(variance)
		if removable > l.removable {
			l.removable = removable
			l.leastSure = i
		}
	}
}

// prepareScout returns the guesser for the later moves, which takes less care.
func (g *Guesser) prepareScout() *Guesser {
	if g.scout == nil {
		g.scout = New(g.ctx, field.New(g.Graph, 0), Settings{
			Candidates:    g.Candidates / 5,
			Layouts:       g.Layouts / 8,
			EndgameBudget: g.EndgameBudget / 64,
			Network:       g.Network,
		})
		g.scout.shapes = g.shapes
	}
	return g.scout
}
