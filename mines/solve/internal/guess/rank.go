package guess

import (
	"cmp"
	"slices"

	"github.com/gridkit/gridkit/mines/internal/cellgraph"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// ranking is the cells worth a look in one position.
type ranking struct {
	ranked          []ranked      // the most promising first
	prospects       []prospects   // by part: its best guesses
	unsure          []uncertainty // by part
	interiorEdge    int           // how many neighbours the interior cells lack
	interiorGuesses []field.Cell  // the best interior guesses
	lastProspect    prospect      // what prospect returns
	fringe          field.Marks   // the cells that see the frontier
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
const leastMeritShare = 0.86

// The unknown neighbours of a cell in a corner, and of one far from all that is known.
const (
	cornerRoom = 3
	fullRoom   = 8
)

// keptInteriorGuesses is how many interior cells are kept in mind as next guesses.
const keptInteriorGuesses = 3

// rank lists the cells worth a look, the most promising first, and notes the
// best guesses of each part and of the interior.
func (g *Guesser) rank() {
	g.ranked = g.ranked[:0]
	g.prospects = g.prospects[:0]
	g.unsure = g.unsure[:0]
	top := 0.0
	for _, p := range g.odds.Parts() {
		var best prospects
		var unsure uncertainty
		for i, step := range p.Steps {
			chance := g.odds.OfGroup(p, i)
			if chance == 0 {
				continue // an opener: see Estimate
			}
			link := linkOf(&g.odds.Chances, p, i)
			for _, c := range p.Group(step) {
				unsure.add(chance, g.Room[c], link)
				next := g.prospect(&g.odds.Chances, c, link)
				if !next.dead() {
					best.add(next)
					top = max(top, next.merit)
				}
				if g.Room[c] > 0 {
					g.ranked = append(g.ranked, ranked{c, next.merit, frontier})
				}
			}
		}
		g.prospects = append(g.prospects, best)
		g.unsure = append(g.unsure, unsure)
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
	g.interiorEdge = 0
	var alike [cellgraph.MaxNeighbors + 1]int
	for i, state := range g.State {
		c, room := field.Cell(i), g.Room[i]
		if state != field.Unknown || room == 0 || !g.odds.IsInterior(c) {
			continue
		}
		g.interiorEdge += max(0, fullRoom-int(room))
		kind := fringe
		if !g.fringe.Has(c) {
			// Deep cells with many neighbours differ only in how many; a few will do.
			alike[room]++
			if alike[room] > enoughAlike && room > cornerRoom+1 {
				continue
			}
			kind = deep
		}
		merit := g.prospect(&g.odds.Chances, c, grouped).merit
		if merit > top*leastMeritShare || room <= cornerRoom {
			g.ranked = append(g.ranked, ranked{c, merit, kind})
		}
	}
}
