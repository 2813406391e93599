package scene

import (
	"image"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
)

// Moment shows the position before a moment of a review, with the cells that the
// player risked, the cell to open instead, and the grounds for that.
func Moment(view *mines.View, m coach.Moment) *draw.Scene {
	marks := momentMarks(view, m)
	scene := minefield(view.Spec(), func(p image.Point) draw.Cell {
		if cell, marked := marks[p]; marked {
			return cell
		}
		return quietCell(view.At(p))
	})
	if m.Kind != coach.Pause {
		scene.Legend = append(scene.Legend, draw.Key{Label: "your move", Color: draw.Vermilion})
	}
	switch {
	case m.Instead == nil:
	case m.Instead.Chance > 0:
		scene.Legend = append(scene.Legend, draw.Key{Label: "best guess", Color: draw.Blue})
	default:
		scene.Legend = append(scene.Legend, draw.Key{Label: "safe", Color: oddsCell(0).Fill}, draw.Key{Label: "the reason", Color: draw.Yellow})
	}
	return scene
}

func momentMarks(view *mines.View, m coach.Moment) map[image.Point]draw.Cell {
	marks := map[image.Point]draw.Cell{}
	if m.Instead != nil {
		for _, reason := range m.Instead.Reasons {
			for _, p := range reason.Numbers {
				marks[p] = draw.Cell{Fill: draw.Yellow, Text: view.At(p).String()}
			}
			for _, p := range reason.Certain {
				marks[p] = mineCell()
			}
		}
		marks[*m.Instead.Cell] = oddsCell(0)
		if m.Instead.Chance > 0 {
			marks[*m.Instead.Cell] = draw.Cell{Fill: draw.Blue, Text: "go"}
		}
	}
	risked := m.Opened
	if m.Kind == coach.WrongFlag {
		risked = []image.Point{m.At}
	}
	for _, p := range risked {
		marks[p] = draw.Cell{Fill: draw.Vermilion, Ink: draw.Paper, Text: "!!", Group: 1}
	}
	return marks
}

// MomentCloseUp is [Moment] cut down to the cells that it marks and those around
// them, for a terminal. It is nil if they lie too far apart.
func MomentCloseUp(view *mines.View, m coach.Moment) *draw.Scene {
	const margin, longestSide = 2, 40
	var area image.Rectangle
	for p := range momentMarks(view, m) {
		area = area.Union(grid.CellRect(p))
	}
	if area.Empty() {
		return nil
	}
	area = area.Inset(-margin).Intersect(image.Rectangle{Max: view.Size()})
	if view.Spec().Neighbors.Staggered() {
		area.Min.Y -= area.Min.Y % 2 // so that the same rows are shifted
	}
	if max(area.Dx(), area.Dy()) > longestSide {
		return nil
	}
	whole := Moment(view, m)
	return &draw.Scene{
		Size: area.Size(), Origin: area.Min, Staggered: whole.Staggered, TextRulers: true,
		Cell: func(p image.Point) draw.Cell { return whole.Cell(p.Add(area.Min)) },
	}
}
