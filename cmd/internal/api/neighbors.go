package api

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// neighbors is the value of --neighbors in JSON: a string, or the number 4 or 8.
type neighbors struct{ grid.Neighborhood }

func (n *neighbors) UnmarshalJSON(data []byte) (err error) {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	if text == "" {
		return nil
	}
	if n.Neighborhood, err = grid.ParseNeighborhood(text); err != nil {
		return fmt.Errorf(`"neighbors": %w`, err)
	}
	return nil
}

// A topology is --neighbors and --wrap.
type topology struct {
	Neighbors neighbors `json:"neighbors"`
	Wrap      bool      `json:"wrap"`
}

func (t topology) neighborhood() grid.Neighborhood {
	if t.Wrap {
		return t.Neighbors.Wrapped()
	}
	return t.Neighbors.Neighborhood
}

type neighborsRequest struct {
	topology
	Width  int `json:"width"`
	Height int `json:"height"`
}

// listNeighbors returns the cells that each hint of a minefield counts.
func listNeighbors(_ context.Context, c call[neighborsRequest]) (any, error) {
	spec := mines.Spec{Size: image.Pt(c.request.Width, c.request.Height), Neighbors: c.request.neighborhood().Or(grid.Eight())}
	if err := cmp.Or(checkSides("the board", spec.Size), spec.Validate()); err != nil {
		return nil, err
	}
	rows := make([][][]wire.Cell, spec.Size.Y)
	for y := range rows {
		for x := range spec.Size.X {
			rows[y] = append(rows[y], wire.Cells(spec.Neighbors.AppendNeighbors(nil, image.Pt(x, y), spec.Size)))
		}
	}
	return map[string]any{"neighbors": rows}, nil
}
