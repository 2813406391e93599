// Package refute shows, without searching, that a puzzle has no solution or
// that only so many cells can be covered. Its arguments are those that a
// person would give: areas, a cell out of reach, and colourings.
package refute

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/internal/domino"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// ByArea says why the areas rule out a solution on so many cells, of which slack
// may stay empty, or returns "". It takes the kinds as they were declared, before
// a task has pruned them.
func ByArea(kinds []tiling.Kind, cells, slack int) string {
	var least, most int64
	for _, k := range kinds {
		least += int64(k.Min) * int64(k.Area)
		most += int64(k.Max) * int64(k.Area)
	}
	board := "the board has " + textio.Count(cells, "empty cell")
	if 0 < slack && slack < cells {
		board += fmt.Sprintf(", of which at least %d must be covered", cells-slack)
	}
	tooMuch, tooLittle := least > int64(cells), most < int64(cells-slack)
	switch {
	case (tooMuch || tooLittle) && least == most:
		return fmt.Sprintf("the areas differ: %s, and the pieces cover %d", board, least)
	case tooMuch:
		return fmt.Sprintf("the areas differ: %s, and the pieces cover at least %d", board, least)
	case tooLittle:
		return fmt.Sprintf("the areas differ: %s, and the pieces cover at most %d", board, most)
	case slack < cells && newSums(kinds, cells).bits.BitLen() <= cells-slack:
		return fmt.Sprintf("the areas differ: %s, and no choice of the pieces adds up to that", board)
	}
	return ""
}

// Task says why a task that passes [ByArea] has no solution, or returns "" if
// no cheap argument shows that. It fails only if ctx ends.
func Task(ctx context.Context, t *tiling.Task) (string, error) {
	if i := slices.IndexFunc(t.Kinds, func(k tiling.Kind) bool { return k.Min > k.Max }); i >= 0 {
		return fmt.Sprintf("piece %s fits nowhere on the board", t.Kinds[i].Name), nil
	}
	if t.AllOptional {
		return refuteWithGaps(ctx, t)
	}
	_, stranded, err := t.Coverable(ctx)
	if err != nil {
		return "", err
	}
	for _, c := range stranded {
		if !t.MayStayEmpty(t.Spot(c)) {
			return "no piece can cover cell " + t.Lattice.Format(c), nil
		}
	}
	if reason := refuteRegions(t); reason != "" {
		return reason, nil
	}
	if reason := ByArea(t.Kinds, len(t.Cells), t.Slack); reason != "" {
		return reason + ", without those that fit nowhere", nil
	}
	if !t.Exact() {
		return refuteWithGaps(ctx, t)
	}
	if reason := byColoring(colorings(t, t.Kinds), len(t.Cells), t.Cells, "the board"); reason != "" {
		return reason, nil
	}
	return refuteByMatching(ctx, t)
}

func refuteRegions(t *tiling.Task) string {
	if len(t.Regions) < 2 || !t.Exact() || t.Straddles() {
		return ""
	}
	name := func(region []lattice.Cell) string { return "the region at " + t.Lattice.Format(region[0]) }
	kinds := tiling.WithoutMinimums(t.Kinds) // another region may take any piece
	areas := newSums(kinds, len(t.Cells))
	for _, region := range t.Regions {
		if !areas.has(len(region)) {
			return fmt.Sprintf("%s has %s, and no choice of the pieces adds up to that area", name(region), textio.Count(len(region), "cell"))
		}
	}
	all := colorings(t, kinds)
	for _, region := range t.Regions {
		if reason := byColoring(all, len(region), region, name(region)); reason != "" {
			return reason
		}
	}
	return ""
}

func refuteByMatching(ctx context.Context, t *tiling.Task) (string, error) {
	if !domino.Applies(t) {
		return "", nil
	}
	tiles, most, err := domino.Solve(ctx, t, len(t.Cells))
	if tiles != nil || err != nil {
		return "", err
	}
	return fmt.Sprintf("at most %s can lie on the board at once, which is too few", textio.Count(most, "domino", "dominoes")), nil
}

// refuteWithGaps tests the compulsory pieces alone, since leaving out the
// others can only help.
func refuteWithGaps(ctx context.Context, t *tiling.Task) (string, error) {
	needed, err := tiling.New(ctx, t.Cells, tiling.Compulsory(t.Kinds), t.WithGaps())
	if err != nil {
		return "", err
	}
	bound, err := NewBound(ctx, needed)
	if err != nil {
		return "", err
	}
	owed := int(t.Owed())
	if owed > bound.room {
		return fmt.Sprintf("the pieces cover %d cells, but no more than %d of them fit the regions that they can reach", owed, bound.room), nil
	}
	return byColoring(colorings(needed, needed.Kinds), owed, bound.cells, "the part of the board in reach"), nil
}
