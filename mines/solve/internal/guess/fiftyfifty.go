package guess

import (
	"image"
	"slices"

	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// A fiftyFifty is a place where a 50/50 can form: mines on its heads and none on its
// tails, or the other way round. Only its walls could tell the two apart, so if
// those are all mines, the player must flip a coin.
//
//	w . . w      w . . w
//	w H T w      . H T .
//	w . . w      . T H .
//	             w . . w
//
// A guess that is a mine mostly when a 50/50 has formed risks less than it
// seems to, since half of those games are lost anyway. Say the pair forms in 20% of
// the layouts, so that the chance to survive it is 0.9. A far cell of safety 0.8
// then gets 0.8×0.9 = 0.72 of the games past both. H, of safety 0.75, is better:
// once it is found safe no coin is left to flip, and its relief of 1/0.9 cancels
// the 0.9. If H were a mine only in the 10% of heads, it would be forced.
type fiftyFifty struct{ heads, tails, walls []field.Cell }

const (
	maxWalls      = 6
	maxShapeCells = 1 << 14 // larger boards look only for chains
	faintChance   = 0.002   // a 50/50 less likely than this is ignored
	likelyChance  = 0.02    // one more likely than this is counted exactly
)

// fiftyFifties is what the guesser knows of the 50/50s ahead.
type fiftyFifties struct {
	shapes [][]fiftyFifty // by first cell, made on first use
	// survival is the chance to survive all the 50/50s, and relief, by cell, the
	// factor by which that grows if the cell is found safe.
	survival float64
	relief   []float64
	// forced is a cell that is a mine only in a 50/50, or None. To open it now
	// costs nothing, and may tell something.
	forced field.Cell
	linked field.Marks
	chain  fiftyFifty
	mined  []field.Cell // the heads and unknown walls of the 50/50 being weighed
}

// findFiftyFifties sets survival, relief and forced.
func (g *Guesser) findFiftyFifties() {
	if g.relief == nil {
		g.relief = make([]float64, g.Len())
	}
	for c := range g.relief {
		g.relief[c] = 1
	}
	g.survival = 1
	g.forced = field.None
	g.findChains()
	if g.Len() > maxShapeCells {
		return
	}
	if g.shapes == nil {
		g.shapes = make([][]fiftyFifty, g.Len())
	}
	for i, state := range g.State {
		c := field.Cell(i)
		diagonal := c + field.Cell(g.Size.X) + 1 // the far corner of its square
		if state != field.Unknown || g.untouched(c) && g.untouched(diagonal) {
			continue
		}
		if g.shapes[c] == nil {
			g.shapes[c] = g.shapesAt(c)
		}
		for i := range g.shapes[c] {
			g.weighFiftyFifty(&g.shapes[c][i])
		}
	}
}

// untouched reports whether a cell is among so many unknown ones that a 50/50 there is remote.
func (g *Guesser) untouched(c field.Cell) bool {
	return int(c) < g.Len() && g.Room[c] >= fullRoom && g.State[c] == field.Unknown && g.odds.IsInterior(c)
}

// shapesAt returns the pairs and the square that start at c and need few walls.
func (g *Guesser) shapesAt(c field.Cell) []fiftyFifty {
	shapes := []fiftyFifty{} // nil would mean not yet made
	var walls []field.Cell
	add := func(heads, tails []field.Cell) {
		walls = g.appendWalls(walls[:0], heads, tails)
		if len(walls) <= maxWalls {
			shapes = append(shapes, fiftyFifty{slices.Clone(heads), slices.Clone(tails), slices.Clone(walls)})
		}
	}
	for _, other := range g.Sees(c) {
		if other > c {
			add([]field.Cell{c}, []field.Cell{other})
		}
	}
	if p := g.Point(c); p.X+1 < g.Size.X && p.Y+1 < g.Size.Y {
		below := g.Cell(p.Add(image.Pt(0, 1)))
		add([]field.Cell{c, below + 1}, []field.Cell{c + 1, below})
	}
	return shapes
}

// appendWalls appends the other cells that see unequal numbers of heads and tails.
func (g *Guesser) appendWalls(dst, heads, tails []field.Cell) []field.Cell {
	for _, side := range [][]field.Cell{heads, tails} {
		for _, c := range side {
			for _, watcher := range g.SeenBy(c) {
				if !slices.Contains(dst, watcher) && !slices.Contains(heads, watcher) && !slices.Contains(tails, watcher) &&
					overlap(g.Sees(watcher), heads) != overlap(g.Sees(watcher), tails) {
					dst = append(dst, watcher)
				}
			}
		}
	}
	return dst
}

func overlap(a, b []field.Cell) (n int) {
	for _, c := range b {
		if slices.Contains(a, c) {
			n++
		}
	}
	return n
}

// findChains weighs the 50/50s of more than two cells that are linked by
// numbers with one mine in two cells. If a or b is a mine, and b or c, and c or
// d, then either the heads a and c are mines or the tails b and d.
func (g *Guesser) findChains() {
	const longest = 16
	g.linked.Reset(g.Len())
	for _, p := range g.odds.Parts() {
		for _, c := range p.Cells {
			if !g.linked.Add(c) {
				continue
			}
			f := &g.chain
			f.heads = append(f.heads[:0], c)
			f.tails = f.tails[:0]
			// Breadth first: a head's partners are tails, and a tail's are heads.
			for h, t := 0, 0; h < len(f.heads); {
				for ; h < len(f.heads); h++ {
					f.tails = g.appendPartners(f.tails, f.heads[h])
				}
				for ; t < len(f.tails); t++ {
					f.heads = g.appendPartners(f.heads, f.tails[t])
				}
			}
			// With unequal sides, the mine total could tell them apart.
			if n := len(f.heads); n != len(f.tails) || n < 2 || 2*n > longest {
				continue
			}
			f.walls = g.appendWalls(f.walls[:0], f.heads, f.tails)
			g.weighFiftyFifty(f)
		}
	}
}

// appendPartners appends the cells, not yet linked, that are a mine exactly when c is not.
func (g *Guesser) appendPartners(dst []field.Cell, c field.Cell) []field.Cell {
	for _, number := range g.SeenBy(c) {
		if g.State[number] != field.Open || g.Room[number] != 2 {
			continue
		}
		for _, other := range g.Sees(number) {
			if g.State[other] == field.Unknown && g.linked.Add(other) {
				dst = append(dst, other)
			}
		}
	}
	return dst
}

// weighFiftyFifty takes a 50/50 into survival and relief.
func (g *Guesser) weighFiftyFifty(f *fiftyFifty) {
	chance := g.estimateFiftyFifty(f)
	if chance < faintChance {
		return
	}
	g.mined = append(g.mined[:0], f.heads...)
	for _, c := range f.walls {
		if g.State[c] == field.Unknown {
			g.mined = append(g.mined, c)
		}
	}
	if chance > likelyChance {
		g.countFiftyFifty(f)
	} else {
		g.relieve(f, float64(chance/2))
	}
}

// estimateFiftyFifty returns about the chance that a 50/50 forms, as if cells were independent.
func (g *Guesser) estimateFiftyFifty(f *fiftyFifty) float64 {
	chance := 1.0
	for _, c := range f.walls {
		switch g.State[c] {
		case field.Mine:
		case field.Unknown:
			chance *= g.odds.At(c)
			if chance < faintChance {
				return 0
			}
		default:
			return 0
		}
	}
	// Each side is at most as likely as its rarest cell, or as its interior pairs are.
	rarest, interior := 1.0, 1.0
	for i, head := range f.heads {
		tail := f.tails[i]
		if g.State[head] != field.Unknown || g.State[tail] != field.Unknown {
			return 0
		}
		rarest = min(rarest, g.odds.At(head), g.odds.At(tail))
		if g.odds.IsInterior(head) && g.odds.IsInterior(tail) {
			interior *= g.odds.InteriorChance() * (1 - g.odds.InteriorChance())
		}
	}
	return 2 * chance * min(rarest, interior)
}

// relieve records a 50/50 that loses the given share of the games.
func (g *Guesser) relieve(f *fiftyFifty, loss float64) {
	g.survival *= 1 - loss
	for _, c := range g.mined {
		g.relief[c] /= 1 - loss
	}
	for _, c := range f.tails {
		g.relief[c] /= 1 - loss
	}
}

// countFiftyFifty is weighFiftyFifty by an exact count, which also finds the other cells
// that the 50/50 makes more or less likely to be mines.
func (g *Guesser) countFiftyFifty(f *fiftyFifty) {
	s := g.odds.Suppose(g.mined, f.tails, nil)
	if s == nil || s.Outcomes() == 0 {
		return
	}
	loss := s.Select(0) // the chance of heads, which is half that of the 50/50
	if loss == 0 {
		return
	}
	for _, side := range [][]field.Cell{f.heads, f.tails} {
		for _, c := range side {
			minedOnlyHere := g.odds.At(c) < loss*(1+tolerance)
			if minedOnlyHere && (g.forced == field.None || g.Room[c] < g.Room[g.forced]) {
				g.forced = c
			}
		}
	}
	g.relieve(f, loss)
	for _, p := range s.Updated() {
		for _, c := range p.Cells {
			lossIfSafe := min(0.5, loss*(1-s.At(c))/(1-g.odds.At(c))) // by Bayes's rule
			g.relief[c] *= (1 - lossIfSafe) / (1 - loss)
		}
	}
}
