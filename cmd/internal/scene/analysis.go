package scene

import (
	"fmt"
	"image"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/solve"
)

// Analysis shows a position as a heat map of its odds, or marks the numbers that
// make it impossible.
func Analysis(view *mines.View, e *solve.Explanation) *draw.Scene {
	if e.Conflict != nil {
		return conflict(view, e.Conflict)
	}
	scene := minefield(view.Spec(), func(p image.Point) draw.Cell {
		if chance, known := e.Probability(p); known {
			cell := oddsCell(chance)
			if e.Best != nil && p == *e.Best {
				cell.Fill = draw.Blue
				cell.Group = 1
			}
			return cell
		}
		return quietCell(view.At(p))
	})
	scene.Legend = []draw.Key{{Label: "safe", Color: oddsCell(0).Fill}}
	if e.Status == solve.Solved {
		for _, chance := range []float64{0.1, 0.5, 0.9} {
			scene.Legend = append(scene.Legend, draw.Key{Label: textio.Percent(chance), Color: oddsCell(chance).Fill})
		}
	} else {
		scene.Title += ": stopped"
		scene.Legend = append(scene.Legend, draw.Key{Label: "not known", Color: draw.Cover})
	}
	scene.Legend = append(scene.Legend, draw.Key{Label: "mine", Color: oddsCell(1).Fill})
	if e.Best != nil {
		scene.Legend = append(scene.Legend, draw.Key{Label: "best move", Color: draw.Blue})
	}
	return scene
}

// oddsCell is a covered cell. Its percentage has two digits, so that it is not
// taken for a revealed number.
func oddsCell(chance float64) draw.Cell {
	switch chance {
	case 0:
		return draw.Cell{Fill: draw.Mix(draw.Green, draw.Paper, 0.4), Text: "ok"}
	case 1:
		return mineCell()
	}
	return draw.Cell{Fill: draw.Heat(chance), Text: fmt.Sprintf("%02d", textio.WholePercent(chance))}
}

func conflict(view *mines.View, c *solve.Conflict) *draw.Scene {
	scene := minefield(view.Spec(), func(p image.Point) draw.Cell {
		if _, inConflict := slices.BinarySearchFunc(c.Numbers, p, grid.ReadingOrder); inConflict {
			digit := view.At(p).String()
			return draw.Cell{Fill: draw.Vermilion, Ink: draw.Paper, Text: digit, Plain: "!" + digit}
		}
		return seenCell(view.At(p))
	})
	scene.Title += ": impossible"
	if len(c.Numbers) > 0 {
		scene.Legend = []draw.Key{{Label: "in conflict", Color: draw.Vermilion}}
	}
	return scene
}
