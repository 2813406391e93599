package cli

import (
	"bytes"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

type minesHintsFlags struct {
	boardFlags
	format mines.HintFormat
}

func (con *console) minesHintsCommand() *cobra.Command {
	var f minesHintsFlags
	command := &cobra.Command{
		Use:   "hints [FILE]",
		Short: "Replace each empty cell of a board by its number",
		Long: `Print a board with each empty cell replaced by the number of mines around it.

FILE holds rows of * and ., with or without a ROWS COLUMNS line above, or boards in
any other format that gridkit reads. Text streams, so a board may be of any height.

  auto      uva if a second board or "0 0" comes in the first megabyte, else bare
  bare      the rows alone
  uva       "Field #1:" and so on above each board, as in UVa 10189
  exercism  blanks for empty cells, and for zeros`,
		Example: `  gridkit mines hints examples/mines/beginner.txt
  gridkit mines new --preset expert | gridkit mines hints --neighbors knight --wrap`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return con.minesHints(optionalFile(args), f) },
	}
	textFlag(command, &f.format, "format", "FORMAT", "the convention to follow (default auto)", mines.HintFormats()...)
	f.addTo(command)
	return command
}

func (con *console) minesHints(path string, f minesHintsFlags) error {
	out := con.stdout
	asJSON := &wire.HintsWriter{Out: con.out, OneBoard: f.format == mines.ExercismHints}
	if f.output == jsonOutput {
		out = asJSON
		if !asJSON.OneBoard {
			f.format = mines.BareHints
		}
	}
	var drawn drawnHints
	if f.picture != "" {
		out = io.MultiWriter(&drawn, out)
	}
	neighbors, err := readMines(con, path, f.input, func(input app.MinesInput) (grid.Neighborhood, error) {
		return app.Hints(out, input, f.format)
	})
	if err != nil {
		return err
	}
	if f.output == jsonOutput {
		asJSON.End()
	}
	return con.savePicture(f.picture, scene.Hints(drawn.text.Bytes(), neighbors)...)
}

// drawnHints keeps the hints for a picture, which cannot stream.
type drawnHints struct{ text bytes.Buffer }

func (d *drawnHints) Write(hints []byte) (int, error) {
	if d.text.Len()+len(hints) > 64<<20 {
		return 0, errors.New("a picture shows at most 64 MiB of hints")
	}
	return d.text.Write(hints)
}
