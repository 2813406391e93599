// Package proof shows, without searching, that a puzzle has no solution or
// that only so many cells can be covered. Its arguments are those that a
// person would give: areas, a cell out of reach, and colourings.
package proof

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack/internal/cover"
	"github.com/gridkit/gridkit/pack/internal/match"
	"github.com/gridkit/gridkit/pack/internal/tiling"
)

// Areas says why the areas rule out a solution on so many cells, or returns "".
// It takes the kinds as they were declared, before a task has pruned them.
func Areas(kinds []tiling.Kind, cells int, gaps bool) string {
	var least, most int64
	for _, k := range kinds {
		least += int64(k.Min) * int64(k.Area)
		most += int64(k.Max) * int64(k.Area)
	}
	board := "the board has " + textio.Count(cells, "empty cell")
	switch {
	case least > int64(cells) && least == most, most < int64(cells) && least == most && !gaps:
		return fmt.Sprintf("the areas differ: %s, and the pieces cover %d", board, least)
	case least > int64(cells):
		return fmt.Sprintf("the areas differ: %s, and the pieces cover at least %d", board, least)
	case gaps:
		return ""
	case most < int64(cells):
		return fmt.Sprintf("the areas differ: %s, and the pieces cover at most %d", board, most)
	case !newSums(kinds, cells, true).has(cells):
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
	if t.Gaps {
		return refuteWithGaps(ctx, t)
	}
	_, stranded, err := t.Coverable(ctx)
	if err != nil {
		return "", err
	}
	if len(stranded) > 0 {
		return fmt.Sprintf("no piece can cover cell %d,%d", stranded[0].X, stranded[0].Y), nil
	}
	if reason := refuteRegions(t); reason != "" {
		return reason, nil
	}
	if reason := Areas(t.Kinds, len(t.Cells), false); reason != "" {
		return reason + ", without those that fit nowhere", nil
	}
	if reason := objection(shadings(t, true), len(t.Cells), t.Cells, "the board"); reason != "" {
		return reason, nil
	}
	return refuteByMatching(t), nil
}

func objection(shadings []shading, covered int, cells []image.Point, what string) string {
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
	if len(t.Regions) < 2 {
		return ""
	}
	name := func(region []image.Point) string { return fmt.Sprintf("the region at %d,%d", region[0].X, region[0].Y) }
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
	needed, err := tiling.New(ctx, t.Cells, Compulsory(t.Kinds), true)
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
