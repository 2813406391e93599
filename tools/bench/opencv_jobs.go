package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"slices"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

var errDiffers = errors.New("gridkit's result differs from OpenCV's")

// A duel is the two sides' times on one map. The zero value means that the job
// does not apply to it.
type duel struct{ ours, theirs time.Duration }

// An arena holds one map, and the buffers that gridkit reuses.
type arena struct {
	cv    *opencv
	side  int
	cells []byte // 0 or 1

	set     *grid.Bits
	regions grid.Regions
	labels  grid.Dense[int32]
	stats   []grid.Region
}

func (a *arena) row(cells []byte, y int) []byte { return cells[y*a.side:][:a.side] }

var ones = grid.NewCharset("\x01")

// pack is timed in every job that OpenCV starts from bytes.
func (a *arena) pack(threads int) {
	if threads == 1 {
		a.set.SetRows(a.cells, a.side, ones)
		return
	}
	eachRow(a.side, threads, func(y int) { a.set.SetRow(y, a.row(a.cells, y), ones) })
}

func (a *arena) find(n grid.Neighborhood, threads int) {
	a.pack(threads)
	if err := a.regions.Find(a.set, grid.RegionOptions{Neighbors: n, Threads: threads}); err != nil {
		panic(err) // the options are constants
	}
}

func int32At(data []byte, i int) int { return int(int32(binary.NativeEndian.Uint32(data[4*i:]))) }

func (a *arena) label(n grid.Neighborhood) (duel, error) {
	ours := leastTime(a.side, func() { a.find(n, 1); a.regions.Labels(&a.labels) })
	theirs, results, err := a.cv.run(map[string]any{"job": "label", "ways": n.Len()}, a.side, a.cells)
	if err != nil {
		return duel{}, err
	}
	// The two may number the regions differently, but must pair off one to one.
	count := a.regions.Len() + 1
	theirsFor, oursFor := make([]int, count), make([]int, count)
	for y := range a.side {
		for x, our := range a.labels.Row(y) {
			their := int32At(results[0], y*a.side+x)
			if their >= count || (our == 0) != (their == 0) {
				return duel{}, errDiffers
			}
			if theirsFor[our] == 0 && oursFor[their] == 0 {
				theirsFor[our], oursFor[their] = their, int(our)
			}
			if theirsFor[our] != their {
				return duel{}, errDiffers
			}
		}
	}
	return duel{ours, theirs}, nil
}

func (a *arena) measure(n grid.Neighborhood) (duel, error) {
	ours := leastTime(a.side, func() { a.find(n, 1); a.stats = a.regions.Stats(a.stats) })
	theirs, results, err := a.cv.run(map[string]any{"job": "stats", "ways": n.Len()}, a.side, a.cells)
	if err != nil {
		return duel{}, err
	}
	const columns = 5 // left, top, width, height, area
	labels, table := results[0], results[1]
	if len(table) != 4*columns*(len(a.stats)+1) {
		return duel{}, errDiffers
	}
	for _, region := range a.stats {
		first, box := region.First(), region.Bounds()
		row := columns * int32At(labels, first.Y*a.side+first.X)
		for i, want := range [columns]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy(), region.Area()} {
			if int32At(table, row+i) != want {
				return duel{}, errDiffers
			}
		}
	}
	return duel{ours, theirs}, nil
}

// flood fills the largest region, if that is at least a tenth of the map.
func (a *arena) flood(n grid.Neighborhood) (duel, error) {
	a.find(n, 1)
	a.stats = a.regions.Stats(a.stats)
	largest := slices.MaxFunc(a.stats, func(a, b grid.Region) int { return a.Area() - b.Area() })
	if largest.Area() < len(a.cells)/10 {
		return duel{}, nil
	}
	start := largest.First()
	var filled *grid.Bits
	ours := leastTime(a.side, func() { a.pack(1); filled = grid.Flood(a.set, start, n) })
	theirs, results, err := a.cv.run(map[string]any{"job": "flood", "ways": n.Len(), "x": start.X, "y": start.Y}, a.side, a.cells)
	if err == nil && !a.holds(results[0], "\x02\x03", filled) {
		err = errDiffers
	}
	return duel{ours, theirs}, err
}

// holds reports whether the cells of an image that are one of chars are want.
func (a *arena) holds(cells []byte, chars string, want *grid.Bits) bool {
	set := grid.NewCharset(chars)
	for i, cell := range cells {
		if set.Has(cell) != want.At(image.Pt(i%a.side, i/a.side)) {
			return false
		}
	}
	return true
}

// hints has gridkit read, check and write text, where OpenCV only counts.
func (a *arena) hints(n grid.Neighborhood, job string) (duel, error) {
	var text []byte
	for y := range a.side {
		for _, cell := range a.row(a.cells, y) {
			text = append(text, ".*"[cell])
		}
		text = append(text, '\n')
	}
	var out bytes.Buffer
	var failure error
	ours := leastTime(a.side, func() {
		out.Reset()
		failure = mines.WriteHints(&out, bytes.NewBuffer(text), mines.HintOptions{Neighbors: n, Format: mines.BareHints})
	})
	theirs, results, err := a.cv.run(map[string]any{"job": job}, a.side, a.cells)
	if err != nil || failure != nil {
		return duel{}, errors.Join(err, failure)
	}
	for i, count := range results[0] {
		if a.cells[i] == 0 {
			text[i+i/a.side] = '0' + count
		}
	}
	if !bytes.Equal(out.Bytes(), text) {
		return duel{}, errDiffers
	}
	return duel{ours, theirs}, nil
}

// enclosure takes the map's cells as floor, and the rest as wall with some void.
func (a *arena) enclosure(fromText bool) (duel, error) {
	text := make([]byte, len(a.cells))
	for i, cell := range a.cells {
		if text[i] = "10"[cell]; cell == 0 && i%61 == 0 {
			text[i] = ' '
		}
	}
	legend, floorChars, coverChars := grid.NewCharset("01 "), grid.NewCharset("0"), grid.NewCharset("01")
	floor, cover, valid := a.set.Blank(), a.set.Blank(), true
	read := func() {
		for y := range a.side {
			valid = valid && legend.IndexStray(a.row(text, y)) < 0
			floor.SetRow(y, a.row(text, y), floorChars)
			cover.SetRow(y, a.row(text, y), coverChars)
		}
	}
	read()
	var leaks *grid.Bits
	var count int
	ours := leastTime(a.side, func() {
		if fromText {
			read()
		}
		leaks = grid.Exposed(floor, cover, grid.Eight())
		count = leaks.Count()
	})
	theirs, results, err := a.cv.run(map[string]any{"job": "enclosure"}, a.side, text)
	if err == nil && (!valid || !a.holds(results[0], "\x01", leaks) || int32At(results[1], 0) != count) {
		err = errDiffers
	}
	return duel{ours, theirs}, err
}
