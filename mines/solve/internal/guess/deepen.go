package guess

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// The network misjudges an outcome by a point or two, and a look at the next
// move from there removes most of that. Such looks are slow, so the search spends
// them where they can change the choice.
//
// Say cell A is worth 0.41 and B 0.40, and an outcome's error is 0.02. If A shows
// 1 with a chance of 0.5, that outcome alone leaves A in doubt by 0.01, as much as
// its lead, and so it is expanded: its value becomes that of the best move after
// it. That move's outcomes are then in doubt in their turn, but each less so. The
// search ends when no expansion is expected to gain Settings.LeastGain.

const (
	errorScale       = 0.2   // an outcome's error is about this, over the root of the unknown cells
	fewSafe          = 8     // an outcome that proves more living cells safe is not expanded
	deeperWeight     = 0.75  // the weight of an expansion's value against the network's
	optimismDiscount = 0.997 // allows for the best of several estimates being too high
)

// A line is a move in the search tree.
type line struct {
	cell     field.Cell
	branches []branch
	value    float64
	// doubt is the variance of value, and mostDoubt the largest share of it that one
	// expansion can remove. Their unit is the variance of one outcome.
	doubt, mostDoubt float64
	mostDoubtful     int // the branch that holds that share
}

// A branch is an outcome in the search tree.
type branch struct {
	number int // that the cell shows
	chance float64
	value  float64 // by the network, or exact
	final  bool    // whether it cannot be expanded
	next   []line  // once it is expanded: the moves after it, the best first
	factor float64 // by which their values count
}

// Shortlist sorts Tried by value, and drops the mirror images of better candidates.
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
			l.branches[j] = branch{number: o.Found - int(g.Need[c.Cell]), chance: o.Chance, value: scale * o.Value, final: o.Living > fewSafe}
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
		doubt := best.doubt + rival.doubt
		if rival == best || doubt == 0 {
			continue
		}
		unsure := best
		if rival.mostDoubt > best.mostDoubt {
			unsure = rival
		}
		// To know the two values exactly would gain the mean excess of a normal
		// variable. This is the part of it that comes with mostDoubt.
		spread := outcomeError * math.Sqrt(doubt)
		part := spread * unsure.mostDoubt / (2 * doubt) * normalDensity((best.value-rival.value)/spread)
		if part > gain {
			next = unsure
			gain = part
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

// expand looks one move further at the line's most doubtful outcome. The scout
// holds the position before the line.
func (l *line) expand(scout *Guesser) {
	b := &l.branches[l.mostDoubtful]
	scout.Reveal(l.cell, b.number)
	if b.next == nil {
		b.judge(scout)
	} else {
		b.next[0].expand(scout)
		slices.SortStableFunc(b.next, func(x, y line) int { return cmp.Compare(y.value, x.value) })
	}
	l.update()
}

// judge expands a branch, whose position the scout holds.
func (b *branch) judge(scout *Guesser) {
	e, ok := scout.Estimate()
	switch {
	case !ok:
		b.final = true
	case e.Reason == Solved:
		b.final = true
		b.value = e.Closed * e.Value
	default:
		b.next = scout.lines(e.Closed)
		b.factor = 1
		if e.Reason == LookAhead {
			b.factor = optimismDiscount
		}
	}
}

// share returns what the branch adds to its line's value, doubt and mostDoubt.
func (b *branch) share() (value, doubt, mostDoubt float64) {
	square := float64(b.chance * b.chance)
	switch {
	case b.final:
		return b.chance * b.value, 0, 0
	case b.next == nil:
		return b.chance * b.value, square, square
	}
	best := &b.next[0]
	deeper := min(1, float64(b.factor*best.value))
	value = b.value + float64(deeperWeight*(deeper-b.value))
	return b.chance * value, square * best.doubt, square * best.mostDoubt
}

// update sums up the line's branches.
func (l *line) update() {
	*l = line{cell: l.cell, branches: l.branches}
	for i := range l.branches {
		value, doubt, mostDoubt := l.branches[i].share()
		l.value += float64(value)
		l.doubt += float64(doubt)
		if mostDoubt > l.mostDoubt {
			l.mostDoubt = mostDoubt
			l.mostDoubtful = i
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
