package scene

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/draw"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// Past these, marks and routes would hide the map.
const (
	maxLevelMarks  = 200
	maxLevelRoutes = 12
)

var (
	reachableFill = draw.Mix(draw.Sky, draw.Paper, 0.65)
	errorFill     = draw.Mix(draw.Vermilion, draw.Paper, 0.35)
	warningFill   = draw.Mix(draw.Yellow, draw.Paper, 0.2)
)

// Levels returns a scene for each level of a checked file that has a map.
func Levels(path string, result *check.Result) []*draw.Scene {
	findingsOf := map[*level.Level][]check.Finding{}
	for _, f := range result.Findings {
		findingsOf[f.Level] = append(findingsOf[f.Level], f)
	}
	var scenes []*draw.Scene
	for _, verdict := range result.Levels[:min(len(result.Levels), draw.MaxScenes+1)] {
		if lv := verdict.Level; lv.Walls != nil {
			scenes = append(scenes, levelScene(cmp.Or(lv.Name, path), verdict, findingsOf[lv]))
		}
	}
	return scenes
}

func levelScene(name string, verdict check.Verdict, findings []check.Finding) *draw.Scene {
	lv, reachable := verdict.Level, verdict.Reachable()
	s := &draw.Scene{
		Title: name + ": " + levelOutcome(verdict), Size: lv.Size(), Rulers: true, Origin: lv.Origin,
		Legend: []draw.Key{{Label: "wall", Color: draw.Wall}, {Label: "floor", Color: draw.Floor}},
	}
	if reachable != nil {
		s.Legend = append(s.Legend, draw.Key{Label: "reachable", Color: reachableFill})
	}
	layers := []levelLayer{{lv.Walls, draw.Wall}}
	for _, f := range findings {
		layer := levelLayer{f.Cells, errorFill}
		if f.Severity != check.Error {
			layer.fill = warningFill
		}
		if f.Cells != nil && !slices.Contains(layers, layer) {
			layers = append(layers, layer)
		}
	}
	layers = append(layers, levelLayer{reachable, reachableFill}, levelLayer{lv.Floor, draw.Floor}, levelLayer{lv.Unknown, draw.Cover})
	s.Cell = levelCells(lv, layers)
	markFindings(s, findings)
	for _, start := range verdict.Starts() {
		addMark(s, "start", draw.Mark{At: start.Middle(), Symbol: draw.Dot, Color: draw.Blue})
	}
	return s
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
}

// levelCells fills the cells, and letters those on which something stands.
func levelCells(lv *level.Level, layers []levelLayer) func(image.Point) draw.Cell {
	letters := map[image.Point]string{}
	for _, m := range lv.Markers {
		cell := m.Middle()
		if name := []rune(cmp.Or(m.Name, m.Class)); lv.Glyph != nil {
			letters[cell] = string(lv.Glyph(cell))
		} else if len(name) > 0 {
			letters[cell] = string(name[0])
		}
	}
	return func(p image.Point) draw.Cell {
		cell := draw.Cell{Text: letters[p]}
		if lv.Collectibles != nil && lv.Collectibles.At(p) {
			cell.Text = "C"
		} else if lv.Format == level.Sokoban && lv.Glyph != nil && lv.Floor.At(p) {
			cell.Text = strings.Trim(string(lv.Glyph(p)), " -_") // boxes and goals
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
