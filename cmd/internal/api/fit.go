package api

import (
	"bytes"
	"context"
	"encoding/json"
	"image"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
)

// A fitRequest is the fit command's file, with its one flag.
type fitRequest struct {
	Board json.RawMessage `json:"game_board,omitempty"`
	Table json.RawMessage `json:"table,omitempty"`
	Flip  bool            `json:"flip"`
}

func fitPieces(_ context.Context, c call[fitRequest]) (any, error) {
	file, err := json.Marshal(c.request)
	if err != nil {
		return nil, err
	}
	result, err := app.Fit(app.FitRequest{Files: []app.FitFile{{Reader: bytes.NewReader(file)}}, Flip: c.request.Flip})
	if err != nil {
		return nil, err
	}
	for _, size := range []image.Point{result.Board.Size(), result.Table.Size()} {
		if size.X*size.Y > maxCells {
			return nil, tooLarge("a grid is %dx%d: the server takes at most %d cells", size.X, size.Y, maxCells)
		}
	}
	return wire.NewFitting(result.Fitting), nil
}
