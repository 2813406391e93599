package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// Past these, marks, routes and their legend would hide the map.
const (
	maxLevelMarks  = 200
	maxLevelRoutes = 12
	maxLevelNames  = 12
)

var (
	reachableFill = draw.Mix(draw.Sky, draw.Paper, 0.65)
	doorFill      = draw.Mix(draw.Green, draw.Paper, 0.45)
	errorFill     = draw.Mix(draw.Vermilion, draw.Paper, 0.35)
	warningFill   = draw.Mix(draw.Yellow, draw.Paper, 0.2)
)

// Levels returns a scene for each level of a checked file that has a map.
func Levels(path string, result *check.Result) []*draw.Scene {
	findingsOf := result.FindingsByLevel()
	var scenes []*draw.Scene
	for _, verdict := range result.Levels[:min(len(result.Levels), draw.MaxScenes+1)] {
		if lv := verdict.Level; lv.Walls != nil {
			scenes = append(scenes, levelScene(cmp.Or(lv.Name, path), verdict, findingsOf[lv]))
		}
	}
	return scenes
}

func levelScene(name string, verdict check.Verdict, findings []check.Finding) *draw.Scene {
	lv := verdict.Level
	s := &draw.Scene{Title: name + ": " + levelOutcome(verdict), Size: lv.Size(), Rulers: true, Origin: lv.Origin}
	reachable := verdict.Reachable()
	otherFloor := lv.Floor
	if reachable != nil {
		otherFloor = lv.Floor.Minus(reachable)
	}
	layers := append(faultLayers(findings),
		levelLayer{lv.Walls, draw.Wall, "wall"},
		levelLayer{doorsOf(lv), doorFill, "door to another level"},
		levelLayer{reachable, reachableFill, "reachable"},
		levelLayer{otherFloor, draw.Floor, "floor"},
		levelLayer{lv.Unknown, draw.Cover, ""},
	)
	for _, layer := range layers {
		if layer.label != "" && layer.cells != nil && layer.cells.Count() > 0 {
			s.Legend = append(s.Legend, draw.Key{Label: layer.label, Color: layer.fill})
		}
	}
	markFindings(s, findings)
	for _, start := range verdict.Starts() {
		addMark(s, "start", draw.Mark{At: start.Middle(), Symbol: draw.Dot, Color: draw.Blue})
	}
	s.Cell = levelCells(lv, layers, letterMarkers(s, verdict))
	return s
}

// faultLayers colours all the cells of each rule, those of omitted findings too.
func faultLayers(findings []check.Finding) (layers []levelLayer) {
	for _, f := range findings {
		layer := levelLayer{cells: f.Cells, fill: errorFill}
		if f.Severity != check.Error {
			layer.fill = warningFill
		}
		if f.Cells != nil && !slices.Contains(layers, layer) {
			layers = append(layers, layer)
		}
	}
	return layers
}

// doorsOf returns the floor that borders on another level, or nil.
func doorsOf(lv *level.Level) *grid.Bits {
	if len(lv.Adjoining) == 0 {
		return nil
	}
	doors := lv.Floor.Blank()
	for _, other := range lv.Adjoining {
		if other.Overlaps(doors.Bounds()) {
			continue // it is another storey, not a room beside this one
		}
		for _, step := range grid.Four().Offsets(0) {
			doors.Fill(other.Add(step), true)
		}
	}
	return doors.Intersect(lv.Floor)
}

// letterMarkers returns a letter for each cell on which something other than
// the start stands, and adds to the legend what an object's initial means.
func letterMarkers(s *draw.Scene, verdict check.Verdict) map[image.Point]string {
	lv := verdict.Level
	letters := map[image.Point]string{}
	explained := map[string]bool{}
	starts := map[level.Marker]bool{}
	for _, m := range verdict.Starts() {
		starts[m] = true
	}
	for _, m := range lv.Markers {
		switch name := cmp.Or(m.Name, m.Class); {
		case starts[m] || name == "":
		case lv.Glyph != nil:
			letters[m.Middle()] = string(lv.Glyph(m.Middle()))
		default:
			letters[m.Middle()] = string([]rune(name)[0])
			if !explained[name] && len(explained) < maxLevelNames {
				explained[name] = true
				s.Legend = append(s.Legend, draw.Key{Label: letters[m.Middle()] + ": " + name, Color: draw.Paper})
			}
		}
	}
	return letters
}

func levelOutcome(v check.Verdict) string {
	switch {
	case v.Errors > 0:
		return textio.Count(v.Errors, "error")
	case v.Warnings > 0:
		return "OK, " + textio.Count(v.Warnings, "warning")
	}
	return "OK"
}

// A levelLayer colours some cells, unless an earlier layer does.
type levelLayer struct {
	cells *grid.Bits // may be nil
	fill  color.RGBA
	label string // in the legend, if any
}

func levelCells(lv *level.Level, layers []levelLayer, letters map[image.Point]string) func(image.Point) draw.Cell {
	return func(p image.Point) draw.Cell {
		cell := draw.Cell{Text: letters[p]}
		if lv.Collectibles != nil && lv.Collectibles.At(p) {
			cell.Text = "C"
		}
		for _, layer := range layers {
			if layer.cells != nil && layer.cells.At(p) {
				cell.Fill = layer.fill
				break
			}
		}
		return cell
	}
}

// markFindings gives holes, other errors and warnings a shape each, so that
// they differ without colour.
func markFindings(s *draw.Scene, findings []check.Finding) {
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(a, b check.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	for _, f := range findings {
		if f.Cell == nil || len(s.Marks) == maxLevelMarks {
			continue
		}
		mark := draw.Mark{At: *f.Cell, Symbol: draw.Diamond, Color: draw.Purple}
		if f.Rule == "leak" {
			mark.Symbol, mark.Color = draw.Cross, draw.Vermilion
		} else if f.Severity != check.Error {
			mark.Symbol, mark.Color = draw.Triangle, draw.Orange
		}
		addMark(s, f.Rule, mark)
		if len(f.Route) > 1 && len(s.Routes) < maxLevelRoutes {
			s.Routes = append(s.Routes, draw.Route{Cells: f.Route, Color: draw.Blue})
			s.Legend = append(s.Legend, draw.Key{Label: "route", Symbol: draw.Line, Color: draw.Blue})
		}
	}
}

func addMark(s *draw.Scene, meaning string, mark draw.Mark) {
	if mark.At.In(image.Rectangle{Max: s.Size}) {
		s.Marks = append(s.Marks, mark)
		s.Legend = append(s.Legend, draw.Key{Label: meaning, Symbol: mark.Symbol, Color: mark.Color})
	}
}
