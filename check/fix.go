package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"sort"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A repair holds a dozen planes of the map in memory, and a small file with ragged
// rows can describe a vast map. So a map of more than minRepairCells is repaired
// only if its file is large too.
const (
	minRepairCells  = 1 << 26
	maxCellsPerByte = 8
)

// A Repair is the outcome of [Fix].
type Repair struct {
	// Data is the file with its leaks sealed, or as it was if there are no Walls.
	Data []byte
	// Walls lists the cells that became walls, in reading order.
	Walls []image.Point
	// Refusal says why the file's leaks were left alone, if they were.
	Refusal string
	// Result is that of checking Data.
	Result *Result
}

// Fix seals the leaks of a plain, .cub or .ber file by turning the fewest cells
// into walls, never one that holds a spawn or an item. Of equally small repairs,
// it takes the one that keeps the most floor. It pads a short row where needed,
// and keeps every other byte.
//
// It refuses a repair that would add an error, cut a room in two or change a line
// that may be no row, and leaks in other formats. A refusal is not an error.
func Fix(ctx context.Context, data []byte, opts Options) (*Repair, error) {
	limit := max(minRepairCells, maxCellsPerByte*min(len(data), grid.MaxCells/maxCellsPerByte))
	isLowered := opts.MaxCells == 0 || opts.MaxCells > limit
	if isLowered {
		opts.MaxCells = limit
	}
	before, err := Read(ctx, bytes.NewReader(data), opts)
	if isLowered && errors.Is(err, level.ErrTooLarge) {
		return nil, fmt.Errorf("%w, for a repair of so small a file", err)
	}
	if err != nil {
		return nil, err
	}
	unchanged := func(refusal string) (*Repair, error) {
		return &Repair{Data: data, Refusal: refusal, Result: before}, nil
	}
	lv := before.Levels[0].Level
	switch {
	case before.count("leak") == 0:
		return unchanged("")
	case lv.WallGlyph == 0:
		return unchanged("only plain, .cub and .ber maps can be fixed")
	}

	text, err := newMapText(data, lv)
	if err != nil {
		return nil, err
	}
	walls, refusal, err := planWalls(ctx, before.Levels[0].Map, text)
	if err != nil {
		return nil, err
	}
	if refusal != "" {
		return unchanged(refusal)
	}
	if refusal := text.whyNotARow(walls, before, opts); refusal != "" {
		return unchanged(refusal)
	}
	repair := &Repair{Walls: walls}
	repair.Data, err = textio.EncodeLike(data, text.withWalls(walls))
	if err != nil {
		return nil, err
	}
	repair.Result, err = Read(ctx, bytes.NewReader(repair.Data), opts)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return unchanged(cannotWrite)
	}
	if refusal := whyRefused(before, repair, opts); refusal != "" {
		return unchanged(refusal)
	}
	return repair, nil
}

// count returns the number of findings of a rule, omitted ones included.
func (r *Result) count(rule string) int {
	n := r.Omitted[rule]
	for _, f := range r.Findings {
		if f.Rule == rule {
			n++
		}
	}
	return n
}

const cannotWrite = "the new walls cannot be written into these rows without changing other cells"

// whyRefused says why a repair must not be made, or returns "".
func whyRefused(before *Result, repair *Repair, opts Options) string {
	lv, after := before.Levels[0].Level, repair.Result
	smallest := "the smallest repair, of " + textio.Count(len(repair.Walls), "wall") + ","
	if after.count("leak") > 0 || !addsOnlyWalls(lv, after.Levels[0].Level, repair.Walls) {
		return cannotWrite
	}
	if cell, cut := cutsRoom(walkable(lv), repair.Walls); cut {
		return fmt.Sprintf("%s would cut a room in two at %s", smallest, placeOf(lv, cell))
	}
	for _, rule := range rules {
		if opts.severity(rule, lv.Format) == Error && after.count(rule.Name) > before.count(rule.Name) {
			return fmt.Sprintf("%s would add an error of the rule %s", smallest, rule.Name)
		}
	}
	return ""
}

func placeOf(lv *level.Level, cell image.Point) string {
	place := lv.Locate(cell)
	return fmt.Sprintf("%d:%d", place.Line, place.Column)
}

// addsOnlyWalls confirms that the edited text reads back as the planned map.
func addsOnlyWalls(before, after *level.Level, walls []image.Point) bool {
	if after.Walls == nil || after.Walls.Count() != before.Walls.Count()+len(walls) {
		return false
	}
	floor := before.Floor.Count()
	for _, cell := range walls {
		if !after.Walls.At(cell) {
			return false
		}
		if before.Floor.At(cell) {
			floor--
		}
	}
	return after.Floor.Count() == floor
}

// cutsRoom returns a new wall that helps to part two cells of one room.
func cutsRoom(open *grid.Bits, walls []image.Point) (image.Point, bool) {
	cuts := func(count int) bool {
		left := open.Clone()
		for _, cell := range walls[:count] {
			left.Set(cell, false)
		}
		// A small room may be walled up whole, so only those with floor left count.
		return countRooms(left) > countRooms(grid.FloodFrom(open, left, grid.Four()))
	}
	if !cuts(len(walls)) {
		return image.Point{}, false
	}
	// The search ends at a wall without which the walls up to it cut no room.
	return walls[sort.Search(len(walls), func(i int) bool { return cuts(i + 1) })], true
}

func countRooms(open *grid.Bits) int {
	rooms, _ := grid.FindRegions(open, grid.RegionOptions{Threads: 1}) // four neighbours suit every grid
	return rooms.Len()
}
