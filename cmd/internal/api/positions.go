package api

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

type positionRequest struct {
	topology
	Grid       []string `json:"grid"`
	Mines      *int     `json:"mines"`
	TrustFlags bool     `json:"trust_flags"`
	Explain    bool     `json:"explain"`
	SkipBest   bool     `json:"skip_best"`
}

func analyzePosition(ctx context.Context, c call[positionRequest]) (any, error) {
	r := c.request
	if r.Mines == nil {
		return nil, errors.New(`"mines" is missing: give the number on the whole board`)
	}
	if err := checkRows("the position", r.Grid); err != nil {
		return nil, err
	}
	view, err := minefile.ParsePosition(r.Grid, *r.Mines, r.neighborhood())
	if err != nil {
		return nil, err
	}
	opts := solve.Options{TrustFlags: r.TrustFlags, SkipBest: r.SkipBest}
	if r.Explain {
		explanation, err := solve.Explain(ctx, view, opts)
		if err != nil {
			return nil, err
		}
		return wire.NewExplanation(view.Size(), explanation), nil
	}
	analysis, err := solve.Analyze(ctx, view, opts)
	if err != nil {
		return nil, err
	}
	return wire.NewAnalysis(view.Size(), analysis), nil
}

type minefieldRequest struct {
	File upload `json:"file"`
}

type minefield struct {
	Kind  string     `json:"kind"` // board or position
	Grid  []string   `json:"grid"`
	Mines *int       `json:"mines"` // null if a position does not say
	Start *wire.Cell `json:"start,omitempty"`
}

// readMinefield reads a board or a position, in any of their formats.
func readMinefield(_ context.Context, c call[minefieldRequest]) (any, error) {
	file := c.request.File
	if len(file.data()) > maxMinefieldFile {
		return nil, tooLarge("the file is over the server's limit of %d KiB for a minefield", maxMinefieldFile>>10)
	}
	board, errBoard := firstBoard(file)
	if errBoard == nil {
		if err := checkSides("the board", board.Size()); err != nil {
			return nil, err
		}
		dealt := wire.NewBoard(board, 0)
		return minefield{Kind: "board", Grid: dealt.Grid, Mines: &dealt.Mines, Start: dealt.Start}, nil
	}
	position := minefield{Kind: "position"}
	view, err := minefile.ReadPosition(file.reader(), minefile.PositionOptions{})
	if err == nil {
		position.Mines = new(view.Spec().Mines)
	} else if errors.Is(err, minefile.ErrNoTotal) {
		view, err = minefile.ReadPosition(file.reader(), minefile.PositionOptions{Mines: new(0)})
	}
	if err != nil && bytes.ContainsAny(file.data(), "*:") { // no position has these
		return nil, errBoard
	} else if err != nil {
		return nil, err
	}
	position.Grid = strings.Fields(view.String())
	return position, checkSides("the position", view.Size())
}

func firstBoard(file upload) (*mines.Board, error) {
	for board, err := range minefile.ReadBoards(file.reader()) {
		return board, err
	}
	return nil, errors.New("the file has no board")
}
