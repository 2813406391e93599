package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

// minesStream answers each line before it reads the next. A bad line gets an
// error as its answer, so that questions and answers stay in step.
func (con *console) minesStream(ctx context.Context, path string, f minesAnalyzeFlags) error {
	if f.picture != "" {
		return errors.New("--picture draws one position: leave out --stream")
	}
	if f.input.Move != 0 {
		return errors.New("--move is for a replay or a saved game: leave out --stream")
	}
	outcomes := map[solve.Status]error{}
	err := con.withInput(path, func(r io.Reader) error {
		lines := textio.NewReader(r)
		lines.KeepBinary()
		for {
			line, err := lines.Line()
			switch {
			case errors.Is(err, io.EOF):
				return nil
			case err != nil:
				return err
			case len(bytes.TrimSpace(line)) == 0:
				continue
			}
			var query wire.Query
			var answer any
			analysis, err := f.answer(ctx, line, &query)
			if err != nil {
				answer = wire.NewRefusal(query, lines.Number(), err)
				outcomes[wire.Refused] = exitFailed
			} else {
				answer = wire.Answer{ID: query.ID, Analysis: analysis}
				outcomes[analysis.Status] = analysisExit(analysis.Status)
			}
			if err := cmp.Or(con.printJSON(answer), con.out.Flush()); err != nil {
				return err
			}
		}
	})
	return cmp.Or(err, outcomes[wire.Refused], outcomes[solve.Stopped], outcomes[solve.Impossible])
}

// answer reads a line into query, and analyses its position.
func (f minesAnalyzeFlags) answer(ctx context.Context, line []byte, query *wire.Query) (wire.Analysis, error) {
	view, err := query.Parse(line, minefile.PositionOptions{Mines: f.input.Mines, Neighbors: f.input.Neighbors})
	if err != nil {
		return wire.Analysis{}, err
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	e, err := f.analyze(ctx, view, query.PositionRules)
	if err != nil {
		return wire.Analysis{}, err
	}
	return wire.NewExplanation(view.Size(), e), nil
}
