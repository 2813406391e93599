package api

import (
	"context"
	"encoding/json"
	"fmt"
	"image"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

// decodeNeighbors reads the value of --neighbors in JSON: a string, or the number 4 or 8.
func decodeNeighbors(data []byte, n *grid.Neighborhood) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	if err := n.UnmarshalText([]byte(text)); err != nil {
		return fmt.Errorf(`"neighbors": %w`, err)
	}
	return nil
}

// A topology is --neighbors and --wrap.
type topology struct {
	Neighbors grid.Neighborhood `json:"neighbors"`
	Wrap      bool              `json:"wrap"`
}

func (t topology) neighborhood() grid.Neighborhood {
	if t.Wrap {
		return t.Neighbors.Wrapped()
	}
	return t.Neighbors
}

type neighborsRequest struct {
	topology
	Width  int `json:"width"`
	Height int `json:"height"`
}

// listNeighbors returns the cells that each hint of a minefield counts.
func listNeighbors(_ context.Context, c call[neighborsRequest]) (any, error) {
	size := image.Pt(c.request.Width, c.request.Height)
	if err := checkSides("the board", size); err != nil {
		return nil, err
	}
	spec := mines.Spec{Size: size, Neighbors: c.request.neighborhood().Or(grid.Eight())}
	if err := spec.Validate(); err != nil {
		return nil, err
	}
	rows := make([][][]wire.Cell, size.Y)
	for y := range rows {
		for x := range size.X {
			rows[y] = append(rows[y], wire.Cells(spec.Neighbors.AppendNeighbors(nil, image.Pt(x, y), size)))
		}
	}
	return map[string]any{"neighbors": rows}, nil
}
