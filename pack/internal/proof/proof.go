// Package proof shows, without searching, that a puzzle has no solution or
// that only so many cells can be covered. Its arguments are those that a
// person would give: areas, a cell out of reach, and colourings.
package proof

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/match"
	"github.com/gridkit/gridkit/pack/internal/tiling"
	"github.com/gridkit/gridkit/pack/lattice"
)

// Areas says why the areas rule out a solution on so many cells, of which slack
// may stay empty, or returns "". It takes the kinds as they were declared, before
// a task has pruned them.
func Areas(kinds []tiling.Kind, cells, slack int) string {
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
	case slack < cells && newSums(kinds, cells, true).bits.BitLen() <= cells-slack:
		return fmt.Sprintf("the areas differ: %s, and no choice of the pieces adds up to that", board)
	}
	return ""
}

// Refute says why a task that passes [Areas] has no solution, or returns "" if
// no cheap argument shows that. It fails only if ctx ends.
func Refute(ctx context.Context, t *tiling.Task) (string, error) {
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
	if reason := Areas(t.Kinds, len(t.Cells), t.Slack); reason != "" {
		return reason + ", without those that fit nowhere", nil
	}
	if !t.Exact() {
		return refuteWithGaps(ctx, t)
	}
	if reason := objection(shadings(t, true), len(t.Cells), t.Cells, "the board"); reason != "" {
		return reason, nil
	}
	return refuteByMatching(t), nil
}

func objection(shadings []shading, covered int, cells []lattice.Cell, what string) string {
	var census []int64
	for i := range shadings {
		census = shadings[i].census(census, cells)
		if reason := shadings[i].objection(covered, census, len(cells), what); reason != "" {
			return reason
		}
	}
	return ""
}

func refuteRegions(t *tiling.Task) string {
	if len(t.Regions) < 2 || !t.Exact() || t.Straddles() {
		return ""
	}
	name := func(region []lattice.Cell) string { return "the region at " + t.Lattice.Format(region[0]) }
	areas := newSums(t.Kinds, len(t.Cells), false)
	for _, region := range t.Regions {
		if !areas.has(len(region)) {
			return fmt.Sprintf("%s has %s, and no choice of the pieces adds up to that area", name(region), textio.Count(len(region), "cell"))
		}
	}
	all := shadings(t, false)
	for _, region := range t.Regions {
		if reason := objection(all, len(region), region, name(region)); reason != "" {
			return reason
		}
	}
	return ""
}

func refuteByMatching(t *tiling.Task) string {
	if !match.Applies(t) {
		return ""
	}
	if tiles, most := match.Solve(t, len(t.Cells)); tiles == nil {
		return fmt.Sprintf("at most %s can lie on the board at once, which is too few", textio.Count(most, "domino", "dominoes"))
	}
	return ""
}

// refuteWithGaps tests the compulsory pieces alone, since leaving out the
// others can only help.
func refuteWithGaps(ctx context.Context, t *tiling.Task) (string, error) {
	needed, err := tiling.New(ctx, t.Cells, Compulsory(t.Kinds), t.WithGaps())
	if err != nil {
		return "", err
	}
	limit, err := NewLimit(ctx, needed)
	if err != nil {
		return "", err
	}
	owed := int(t.Owed())
	if owed > limit.room {
		return fmt.Sprintf("the pieces cover %d cells, but no more than %d of them fit the regions that they can reach", owed, limit.room), nil
	}
	return objection(shadings(needed, true), owed, limit.cells, "the part of the board in reach"), nil
}

// Compulsory returns the kinds with no more copies than their minimums.
func Compulsory(kinds []tiling.Kind) []tiling.Kind {
	kinds = slices.Clone(kinds)
	for i, k := range kinds {
		kinds[i].Kind = cover.Kind{Area: k.Area, Min: k.Min, Max: k.Min}
	}
	return kinds
}
