package scene

import (
	"bytes"
	"image"
	"slices"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// Hints shows each board in the output of [mines.WriteHints], in any format.
func Hints(text []byte, neighbors grid.Neighborhood) []*draw.Scene {
	var scenes []*draw.Scene
	for board := range bytes.SplitSeq(text, []byte("\n\n")) {
		rows := slices.DeleteFunc(bytes.Split(board, []byte("\n")), func(line []byte) bool {
			return len(line) == 0 || bytes.HasPrefix(line, []byte("Field"))
		})
		if len(rows) == 0 || len(scenes) > draw.MaxScenes {
			break
		}
		spec := mines.Spec{Size: image.Pt(len(rows[0]), len(rows)), Mines: bytes.Count(board, []byte("*")), Neighbors: neighbors}
		scenes = append(scenes, minefield(spec, func(p image.Point) draw.Cell {
			hint := rows[p.Y][p.X]
			if hint == '*' {
				return mineCell()
			}
			return seenCell(mines.Cell(max(hint, '0') - '0')) // a blank is a zero
		}))
	}
	return scenes
}
