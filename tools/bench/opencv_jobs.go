package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

func requireAgreement(agree bool) {
	if !agree {
		failf("gridkit's result differs from OpenCV's")
	}
}

// A timePair is the two sides' times on one map. The zero value means that the job
// does not apply to it.
type timePair struct{ ours, theirs time.Duration }

// A workspace holds one map, and the buffers that gridkit reuses.
type workspace struct {
	cv    *opencv
	side  int
	cells []byte // 0 or 1

	set     *grid.Bits
	regions grid.Regions
	labels  grid.Dense[int32]
	stats   []grid.Region
}

func (w *workspace) row(cells []byte, y int) []byte { return cells[y*w.side:][:w.side] }

var ones = grid.NewCharset("\x01")

// pack is timed in every job that OpenCV starts from bytes.
func (w *workspace) pack(threads int) {
	if threads == 1 {
		w.set.SetRows(w.cells, w.side, ones)
		return
	}
	eachRow(w.side, threads, func(y int) { w.set.SetRow(y, w.row(w.cells, y), ones) })
}

func (w *workspace) find(n grid.Neighborhood, threads int) {
	w.pack(threads)
	require(w.regions.Find(w.set, grid.RegionOptions{Neighbors: n, Threads: threads}))
}

func int32At(data []byte, i int) int { return int(int32(binary.NativeEndian.Uint32(data[4*i:]))) }

func (w *workspace) label(n grid.Neighborhood) timePair {
	ours := leastTime(w.side, func() { w.find(n, 1); w.regions.Labels(&w.labels) })
	theirs, results := w.cv.run(map[string]any{"job": "label", "ways": n.Len()}, w.side, w.cells)
	// The two may number the regions differently, but must pair off one to one.
	count := w.regions.Len() + 1
	theirsFor, oursFor := make([]int, count), make([]int, count)
	for y := range w.side {
		for x, our := range w.labels.Row(y) {
			their := int32At(results[0], y*w.side+x)
			requireAgreement(their < count && (our == 0) == (their == 0))
			if theirsFor[our] == 0 && oursFor[their] == 0 {
				theirsFor[our], oursFor[their] = their, int(our)
			}
			requireAgreement(theirsFor[our] == their)
		}
	}
	return timePair{ours, theirs}
}

func (w *workspace) measure(n grid.Neighborhood) timePair {
	ours := leastTime(w.side, func() { w.find(n, 1); w.stats = w.regions.Stats(w.stats) })
	theirs, results := w.cv.run(map[string]any{"job": "stats", "ways": n.Len()}, w.side, w.cells)
	const columns = 5 // left, top, width, height, area
	labels, table := results[0], results[1]
	requireAgreement(len(table) == 4*columns*(len(w.stats)+1))
	for _, region := range w.stats {
		first, box := region.First(), region.Bounds()
		row := columns * int32At(labels, first.Y*w.side+first.X)
		for i, want := range [columns]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy(), region.Area()} {
			requireAgreement(int32At(table, row+i) == want)
		}
	}
	return timePair{ours, theirs}
}

// flood fills the largest region, if that is at least a tenth of the map.
func (w *workspace) flood(n grid.Neighborhood) timePair {
	w.find(n, 1)
	w.stats = w.regions.Stats(w.stats)
	largest := slices.MaxFunc(w.stats, func(r, s grid.Region) int { return r.Area() - s.Area() })
	if largest.Area() < len(w.cells)/10 {
		return timePair{}
	}
	start := largest.First()
	var filled *grid.Bits
	ours := leastTime(w.side, func() { w.pack(1); filled = grid.Flood(w.set, start, n) })
	theirs, results := w.cv.run(map[string]any{"job": "flood", "ways": n.Len(), "x": start.X, "y": start.Y}, w.side, w.cells)
	requireAgreement(w.holds(results[0], "\x02\x03", filled))
	return timePair{ours, theirs}
}

// holds reports whether the cells of an image that are one of chars are want.
func (w *workspace) holds(cells []byte, chars string, want *grid.Bits) bool {
	set := grid.NewCharset(chars)
	for i, cell := range cells {
		if set.Has(cell) != want.At(image.Pt(i%w.side, i/w.side)) {
			return false
		}
	}
	return true
}

// hints has gridkit read, check and write text, where OpenCV only counts.
func (w *workspace) hints(n grid.Neighborhood, job string) timePair {
	var text []byte
	for y := range w.side {
		for _, cell := range w.row(w.cells, y) {
			text = append(text, ".*"[cell])
		}
		text = append(text, '\n')
	}
	var out bytes.Buffer
	ours := leastTime(w.side, func() {
		out.Reset()
		require(mines.WriteHints(&out, bytes.NewBuffer(text), mines.HintOptions{Neighbors: n, Format: mines.BareHints}))
	})
	theirs, results := w.cv.run(map[string]any{"job": job}, w.side, w.cells)
	for i, count := range results[0] {
		if w.cells[i] == 0 {
			text[i+i/w.side] = '0' + count
		}
	}
	requireAgreement(bytes.Equal(out.Bytes(), text))
	return timePair{ours, theirs}
}

// enclosure takes the map's cells as floor, and the rest as wall with some void.
func (w *workspace) enclosure(fromText bool) timePair {
	text := make([]byte, len(w.cells))
	for i, cell := range w.cells {
		text[i] = "10"[cell]
		if cell == 0 && i%61 == 0 {
			text[i] = ' '
		}
	}
	legend, floorChars, coverChars := grid.NewCharset("01 "), grid.NewCharset("0"), grid.NewCharset("01")
	floor, cover := w.set.Blank(), w.set.Blank()
	valid := true
	read := func() {
		for y := range w.side {
			valid = valid && legend.IndexStray(w.row(text, y)) < 0
			floor.SetRow(y, w.row(text, y), floorChars)
			cover.SetRow(y, w.row(text, y), coverChars)
		}
	}
	read()
	var leaks *grid.Bits
	var count int
	ours := leastTime(w.side, func() {
		if fromText {
			read()
		}
		leaks = grid.Exposed(floor, cover, grid.Eight())
		count = leaks.Count()
	})
	theirs, results := w.cv.run(map[string]any{"job": "enclosure"}, w.side, text)
	requireAgreement(valid && w.holds(results[0], "\x01", leaks) && int32At(results[1], 0) == count)
	return timePair{ours, theirs}
}
