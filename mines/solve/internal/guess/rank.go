package guess

import (
	"cmp"
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// ranking is the cells worth a look in one position.
type ranking struct {
	ranked          []ranked     // the most promising first
	prospects       []prospects  // by part: its best guesses
	interiorGuesses []field.Cell // the best interior guesses
	fringe          field.Marks  // the cells that see the frontier
}

type ranked struct {
	cell  field.Cell
	merit float64
	kind  kind
}

// A kind of cell has a quota of the candidates, so that it cannot crowd the others out.
type kind int

const (
	frontier kind = iota
	fringe        // interior, and sees the frontier
	deep          // interior, and does not
)

// leastMeritShare is the share of the best merit that a cell needs to be a candidate.
const leastMeritShare = 0.76

// cornerRoom is the most unknown neighbours of a cell that is as good as a corner.
const cornerRoom = 3

// keptInteriorGuesses is how many interior cells are kept in mind as next guesses.
const keptInteriorGuesses = 3

// rank lists the cells worth a look, the most promising first, and notes the
// best guesses of each part and of the interior.
func (g *Guesser) rank() {
	g.ranked, g.prospects = g.ranked[:0], g.prospects[:0]
	top := 0.0
	for _, p := range g.odds.Parts() {
		var best prospects
		for _, c := range p.Cells {
			safety := 1 - g.odds.At(c)
			if safety == 1 {
				continue // only where estimate has left an opener
			}
			v := g.survey(&g.odds.Chances, c)
			merit := g.merit(c, safety, v.clears)
			if !v.dead() {
				best.add(prospect{v, safety, merit})
				top = max(top, merit)
			}
			if g.Room[c] > 0 {
				g.ranked = append(g.ranked, ranked{c, merit, frontier})
			}
		}
		g.prospects = append(g.prospects, best)
	}
	g.rankInterior(top)
	slices.SortFunc(g.ranked, func(a, b ranked) int {
		if a.merit != b.merit {
			return cmp.Compare(b.merit, a.merit)
		}
		return cmp.Compare(a.cell, b.cell)
	})
	g.interiorGuesses = g.interiorGuesses[:0]
	for _, r := range g.ranked {
		if r.kind != frontier && len(g.interiorGuesses) < keptInteriorGuesses {
			g.interiorGuesses = append(g.interiorGuesses, r.cell)
		}
	}
}

// rankInterior adds the interior cells that could rival the frontier's top merit, and the corners.
func (g *Guesser) rankInterior(top float64) {
	const enoughAlike = 3
	g.fringe.Reset(g.Len())
	for _, p := range g.odds.Parts() {
		for _, c := range p.Cells {
			for _, watcher := range g.SeenBy(c) {
				g.fringe.Add(watcher)
			}
		}
	}
	var alike [cellgraph.MaxNeighbors + 1]int
	for i, state := range g.State {
		c, room, kind := field.Cell(i), g.Room[i], fringe
		if state != field.Unknown || room == 0 || !g.odds.IsInterior(c) {
			continue
		}
		if !g.fringe.Has(c) {
			// Deep cells with many neighbours differ only in how many; a few will do.
			alike[room]++
			if alike[room] > enoughAlike && room > cornerRoom+1 {
				continue
			}
			kind = deep
		}
		merit := g.merit(c, 1-g.odds.Inside(), g.survey(&g.odds.Chances, c).clears)
		if merit > top*leastMeritShare || room <= cornerRoom {
			g.ranked = append(g.ranked, ranked{c, merit, kind})
		}
	}
}

// merit is a quick measure of a guess: its safety, raised for the 50/50s that
// it would settle and for its chance to show other cells safe.
func (g *Guesser) merit(c field.Cell, safety, clears float64) float64 {
	const clearingBonus = 0.2
	safety *= g.relief[c]
	if safety > 1 {
		safety = 1
	}
	return safety * (1 + float64(clearingBonus*clears))
}
