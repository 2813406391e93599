package scene

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// minefield returns the frame of every Minesweeper scene.
func minefield(spec mines.Spec, cell func(image.Point) draw.Cell) *draw.Scene {
	return &draw.Scene{
		Title:     fmt.Sprintf("%dx%d, %s", spec.Size.X, spec.Size.Y, textio.Count(spec.Mines, "mine")),
		Size:      spec.Size,
		Cell:      cell,
		Staggered: spec.Neighbors.Staggered(),
		Rulers:    true,
	}
}

// mineCell is a mine in plain view.
func mineCell() draw.Cell { return draw.Cell{Fill: draw.Wall, Text: "*"} }

// seenCell is a cell as the player sees it.
func seenCell(c mines.Cell) draw.Cell {
	switch c {
	case mines.Covered:
		return draw.Cell{Fill: draw.Cover, Plain: c.String()}
	case mines.Flag:
		return draw.Cell{Fill: draw.Cover, Text: c.String(), Ink: draw.Vermilion}
	case 0:
		return draw.Cell{Fill: draw.Floor, Plain: c.String()}
	}
	inks := [...]color.RGBA{draw.Blue, draw.Green, draw.Vermilion, draw.Purple, draw.Wall}
	return draw.Cell{Fill: draw.Floor, Text: c.String(), Ink: draw.Mix(inks[min(int(c), len(inks))-1], draw.Ink, 0.25)}
}

// quietCell is seenCell with a dot for a zero, so that the marks near it stand out.
func quietCell(c mines.Cell) draw.Cell {
	if c == 0 {
		return draw.Cell{Fill: draw.Floor, Plain: "."}
	}
	return seenCell(c)
}

// Board shows a board's mines, hints and start.
func Board(board *mines.Board) *draw.Scene {
	scene := minefield(board.Spec(), func(p image.Point) draw.Cell {
		if board.Mines.At(p) {
			return mineCell()
		}
		return seenCell(mines.Cell(board.Hint(p)))
	})
	if board.Start != nil {
		scene.Marks = []draw.Mark{{At: *board.Start, Symbol: draw.Ring, Color: draw.Green}}
		scene.Legend = []draw.Key{{Label: "start", Symbol: draw.Ring, Color: draw.Green}}
	}
	return scene
}

// BoardStats shows a board's openings and islands, which make up its 3BV.
func BoardStats(board *mines.Board, stats mines.Stats) *draw.Scene {
	opening := draw.Mix(draw.Sky, draw.Paper, 0.55)
	island := draw.Mix(draw.Yellow, draw.Paper, 0.35)
	seenBy := board.Spec().Neighbors.Reversed()
	scene := Board(board)
	plain := scene.Cell
	isZero := func(p image.Point) bool { return !board.Mines.At(p) && board.Hint(p) == 0 }
	scene.Cell = func(p image.Point) draw.Cell {
		cell := plain(p)
		switch {
		case board.Mines.At(p):
		case isZero(p):
			cell.Fill = opening
			cell.Group = 1
		case !slices.ContainsFunc(seenBy.AppendNeighbors(nil, p, board.Size()), isZero):
			cell.Fill = island
		}
		return cell
	}
	scene.Title += fmt.Sprintf(": 3BV %d, ZiNi %d", stats.ThreeBV, stats.ZiNi)
	scene.Legend = append(scene.Legend,
		draw.Key{Label: textio.Count(stats.Openings, "opening"), Color: opening},
		draw.Key{Label: textio.Count(stats.Islands, "island"), Color: island})
	return scene
}

// Position shows a game, with the last move's cascade fading wave by wave.
func Position(game *mines.Game, last mines.Change) *draw.Scene {
	tint := func(wave int) color.RGBA {
		return draw.Mix(draw.Sky, draw.Paper, 0.3+0.5*float64(wave)/float64(max(1, len(last.Waves)-1)))
	}
	spec := game.Spec()
	exploded := game.Exploded()
	waves := make([]int32, spec.Size.X*spec.Size.Y) // from 1
	for i, wave := range last.Waves {
		for _, p := range wave {
			waves[p.Y*spec.Size.X+p.X] = int32(i + 1)
		}
	}
	scene := minefield(spec, func(p image.Point) draw.Cell {
		cell := seenCell(game.At(p))
		if slices.Contains(exploded, p) {
			cell = mineCell()
			cell.Fill = draw.Vermilion
		} else if wave := waves[p.Y*spec.Size.X+p.X]; wave > 0 {
			cell.Fill = tint(int(wave - 1))
		}
		return cell
	})
	scene.Title += ": " + string(game.State())
	if len(last.Waves) > 0 {
		scene.Legend = []draw.Key{{Label: "last click, in " + textio.Count(len(last.Waves), "wave"), Color: tint(0)}}
	}
	return scene
}
