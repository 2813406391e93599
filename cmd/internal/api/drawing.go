package api

import (
	"bytes"
	"cmp"
	"image"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A drawing is what a client needs to show one level, and to paint on it. Its
// cells are in the editor's coordinates, as those of findings are.
type drawing struct {
	Level     int             `json:"level"`
	Origin    wire.Cell       `json:"origin"`
	Terrain   []string        `json:"terrain"`
	Markers   []marker        `json:"markers"`
	Adjoining []box           `json:"adjoining"` // the levels next door
	Errors    int             `json:"errors"`
	Warnings  int             `json:"warnings"`
	Source    *source         `json:"source"` // null unless the level is drawn with characters
	Brushes   []formats.Brush `json:"brushes"`
	Sealable  bool            `json:"sealable"`
}

// The characters of a drawing's terrain.
const (
	wallTerrain    = '#'
	floorTerrain   = '.'
	remoteTerrain  = ':' // floor that the player cannot reach
	faultyTerrain  = '!' // floor that is part of an error
	unknownTerrain = '?'
	voidTerrain    = ' '
)

var brushTerrains = map[string]rune{"wall": wallTerrain, "floor": floorTerrain, "void": voidTerrain}

const maxMarkers = 2000

type box struct {
	wire.Cell
	Width  int `json:"width"`
	Height int `json:"height"`
}

func newBox(cells image.Rectangle) box {
	return box{Cell: wire.NewCell(cells.Min), Width: cells.Dx(), Height: cells.Dy()}
}

type marker struct {
	box
	Name  string `json:"name"`
	Start bool   `json:"start"`
}

// newDrawing takes a level with its index in its file, its findings and that file's lines.
func newDrawing(verdict check.Verdict, index int, findings []check.Finding, lines func() textLines) *drawing {
	lv := verdict.Level
	format := formats.Of(lv.Format)
	d := &drawing{
		Level: index, Origin: wire.NewCell(lv.Origin), Errors: verdict.Errors, Warnings: verdict.Warnings,
		Terrain: []string{}, Markers: markersOf(verdict), Adjoining: []box{}, Sealable: format.Sealable,
	}
	for _, brush := range formats.Brushes(lv) {
		brush.Terrain = string(brushTerrains[brush.Terrain])
		d.Brushes = append(d.Brushes, brush)
	}
	for _, cells := range lv.Adjoining {
		d.Adjoining = append(d.Adjoining, newBox(cells.Add(lv.Origin)))
	}
	var faulty []*grid.Bits
	for _, finding := range findings {
		if finding.Severity == check.Error && finding.Cells != nil && !slices.Contains(faulty, finding.Cells) {
			faulty = append(faulty, finding.Cells)
		}
	}
	if lv.Walls != nil {
		d.Terrain = terrainOf(verdict, faulty)
	}
	if format.Text {
		d.Source = newSource(lines(), lv)
	}
	return d
}

func terrainOf(verdict check.Verdict, faulty []*grid.Bits) []string {
	lv := verdict.Level
	size := lv.Size()
	cells := bytes.Repeat([]byte{voidTerrain}, size.X*size.Y)
	paint := func(plane *grid.Bits, terrain byte) {
		if plane == nil {
			return
		}
		for p := range plane.All() {
			cells[p.Y*size.X+p.X] = terrain
		}
	}
	paint(lv.Floor, floorTerrain)
	if reachable := verdict.Reachable(); reachable != nil {
		paint(lv.Floor.Minus(reachable), remoteTerrain)
	}
	for _, plane := range faulty {
		paint(plane.Intersect(lv.Floor), faultyTerrain)
	}
	paint(lv.Unknown, unknownTerrain)
	paint(lv.Walls, wallTerrain)

	rows := make([]string, size.Y)
	for y := range rows {
		rows[y] = string(cells[y*size.X:][:size.X])
	}
	return rows
}

// markersOf lists the starts, and then the rest unless their characters tell.
func markersOf(verdict check.Verdict) []marker {
	lv := verdict.Level
	starts := verdict.Starts()
	markers := []marker{}
	add := func(from []level.Marker, start bool) {
		for _, m := range from[:min(len(from), maxMarkers)] {
			if start || !slices.Contains(starts, m) {
				markers = append(markers, marker{box: newBox(m.Cells.Add(lv.Origin)), Name: cmp.Or(m.Name, m.Class), Start: start})
			}
		}
	}
	add(starts, true)
	if !formats.Of(lv.Format).Text {
		add(lv.Markers, false)
	}
	return markers
}
