package scene

import (
	"fmt"
	"strconv"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/cmd/internal/draw"
)

// maxStoryLegs is how many of a route's last legs are drawn.
const maxStoryLegs = 24

// Story returns a scene for each leg of a finding's route, in the order in which
// the player walks them. The steps of its story are numbered, and told in the legend.
func Story(f check.Finding) []*draw.Scene {
	legs := f.AllLegs()
	if len(legs) == 0 {
		return nil
	}
	scenes := make([]*draw.Scene, len(legs))
	for i, leg := range legs {
		lv := leg.Map.Level
		scenes[i] = &draw.Scene{
			Title: fmt.Sprintf("%s, part %d of %d: %s", f.Rule, i+1, len(legs), leg.Map.Name),
			Size:  lv.Size(), Rulers: true, Origin: lv.Origin,
			Cell:   levelCells(lv, []levelLayer{{cells: lv.Walls, fill: draw.Wall}, {cells: lv.Floor, fill: draw.Floor}}, nil),
			Routes: []draw.Route{{Cells: leg.Cells, Color: draw.Blue}},
		}
	}
	addMark(scenes[0], "start", draw.Mark{At: legs[0].Cells[0], Symbol: draw.Dot, Color: draw.Blue})
	for i, step := range f.Story {
		mark := draw.Mark{At: step.Cell, Symbol: draw.Diamond, Color: draw.Orange, Label: strconv.Itoa(i + 1)}
		if i == len(f.Story)-1 {
			mark.Symbol, mark.Color = draw.Cross, draw.Vermilion
		}
		addMark(scenes[step.Leg], mark.Label+": "+step.Text, mark)
	}
	return scenes[max(0, len(scenes)-maxStoryLegs):]
}
