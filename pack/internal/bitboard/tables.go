// Package bitboard enumerates the solutions of a puzzle whose pieces are each
// used at most once, with the whole state of a search in three words.
//
// The search always fills the first empty cell. It keeps the next 64 cells as
// a window of bits, and gives each option that starts at a cell one slot of a
// word. The options that fit are then a few ANDs:
//
//	window   … hgfedcba hgfedcba hgfedcba 0   (0: the cell to fill)
//	              │        │        │
//	fitting =  clear[2] & clear[1] & clear[0] & slots of the unused pieces
package bitboard

import (
	"math/bits"

	"github.com/gridkit/gridkit/pack/internal/cover"
)

const (
	slots = 64
	// sievedBytes of the window are looked up in tables. The cells beyond are
	// seldom filled, and are tested when an option is placed.
	sievedBytes = 3
	// maxCells bounds the tables, which take 7 KB for each cell.
	maxCells = 1024
)

// Tables are what the searches of one problem share.
type Tables struct {
	problem    *cover.Problem
	neighbors  [][]int32
	smallest   int           // area of a piece
	cellTables []cellTable   // one for each cell, and one for the end
	kindAt     [slots]uint64 // for each slot, all the slots of its kind
	ofKind     []uint64      // for each kind, its slots
	required   uint64        // the slots of the kinds that must be used
}

// A cellTable describes the options that start at one cell.
type cellTable struct {
	clear  [sievedBytes][256]uint64 // the slots that avoid these filled cells
	cells  [slots]uint64
	option [slots]cover.Option
}

// New returns the tables for a problem, or nil if it is too large, has gaps or
// repeats a piece. Neighbors gives the cells that share a side with each, or nil
// if no pocket is too small to be filled.
func New(p *cover.Problem, neighbors func() [][]int32) *Tables {
	if p.Span > 64 || p.Cells > maxCells || p.Gap >= 0 {
		return nil
	}
	t := &Tables{problem: p, smallest: p.Cells, ofKind: make([]uint64, len(p.Kinds))}
	taken := 0
	for kind, need := range slotsNeeded(p) {
		k := p.Kinds[kind]
		if k.Min > 1 || min(k.Max, p.Cells/k.Area) > 1 || taken+need > slots {
			return nil
		}
		t.ofKind[kind] = (1<<need - 1) << taken
		for slot := range need {
			t.smallest = min(t.smallest, k.Area)
			t.kindAt[taken+slot] = t.ofKind[kind]
		}
		taken += need
		if k.Min == 1 {
			t.required |= t.ofKind[kind]
		}
	}
	t.neighbors = neighbors()
	t.cellTables = make([]cellTable, p.Cells+1)
	for cell := range p.Cells {
		t.fillCellTable(cell)
	}
	return t
}

// slotsNeeded returns the most options of each kind that start at one cell. A
// kind that must be used gets a slot even if it has none, to show it unused.
func slotsNeeded(p *cover.Problem) []int {
	need, here := make([]int, len(p.Kinds)), make([]int, len(p.Kinds))
	for kind, k := range p.Kinds {
		need[kind] = min(k.Min, 1)
	}
	for cell := range p.Cells {
		clear(here)
		for o, end := p.From(cell); o < end; o++ {
			kind := p.KindOf(o)
			here[kind]++
			need[kind] = max(need[kind], here[kind])
		}
	}
	return need
}

func (t *Tables) fillCellTable(cell int) {
	p, s := t.problem, &t.cellTables[cell]
	var present uint64
	var through [64]uint64 // for each bit of the window, the slots that cover it
	for o, end := p.From(cell); o < end; o++ {
		slot := bits.TrailingZeros64(t.ofKind[p.KindOf(o)] &^ present)
		present |= 1 << slot
		s.cells[slot], s.option[slot] = p.Near(o), o
		for rest := p.Near(o); rest != 0; rest &= rest - 1 {
			through[bits.TrailingZeros64(rest)] |= 1 << slot
		}
	}
	for i := range s.clear {
		table := &s.clear[i]
		table[0] = present
		for filled := 1; filled < len(table); filled++ {
			table[filled] = table[filled&(filled-1)] &^ through[1+8*i+bits.TrailingZeros(uint(filled))]
		}
	}
	t.sievePockets(cell, &through)
}

// fitting returns the slots whose options avoid the sieved part of a window.
func (s *cellTable) fitting(window uint64) uint64 {
	return s.clear[0][uint8(window>>1)] & s.clear[1][uint8(window>>9)] & s.clear[2][uint8(window>>17)]
}
