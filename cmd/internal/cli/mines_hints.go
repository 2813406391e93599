package cli

import (
	"bytes"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
)

type minesHintsFlags struct {
	boardFlags
	format string
}

func (con *console) minesHintsCommand() *cobra.Command {
	f := minesHintsFlags{format: "auto"}
	command := &cobra.Command{
		Use:   "hints [FILE]",
		Short: "Replace each empty cell of a board by its number",
		Long: `Print a board with each empty cell replaced by the number of mines around it.

FILE holds rows of * and ., with or without a ROWS COLUMNS line above, or an MBF
board or Tatham game IDs. Text streams, so a board may be of any height.

  auto      uva if a second board or "0 0" comes in the first megabyte, else bare
  bare      the rows alone
  uva       "Field #1:" and so on above each board, as in UVa 10189
  exercism  blanks for empty cells, and for zeros`,
		Example: `  gridkit mines hints examples/mines/beginner.txt
  gridkit mines new --preset expert | gridkit mines hints --neighbors knight --wrap`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error { return con.minesHints(optionalFile(args), f) },
	}
	choiceFlag(command, &f.format, "format", "the convention to follow", "auto", "bare", "uva", "exercism")
	f.addTo(command)
	return command
}

func (con *console) minesHints(path string, f minesHintsFlags) error {
	opts := mines.HintOptions{Neighbors: f.neighbors, Format: map[string]mines.HintFormat{
		"auto": mines.AutoHints, "bare": mines.BareHints, "uva": mines.UVaHints, "exercism": mines.ExercismHints,
	}[f.format]}
	exercism := opts.Format == mines.ExercismHints

	out, asJSON := con.stdout, &wire.HintsWriter{Out: con.out, OneBoard: exercism}
	if f.output == jsonOutput {
		if out = asJSON; !exercism {
			opts.Format = mines.BareHints
		}
	}
	var drawn drawnHints
	if f.picture != "" {
		out = io.MultiWriter(&drawn, out)
	}
	err := con.withBoards(path, func(r io.Reader) (err error) {
		if !exercism {
			if r, err = minefile.AsText(r); err != nil {
				return err
			}
		}
		return mines.WriteHints(out, r, opts)
	})
	if err != nil {
		return err
	}
	if f.output == jsonOutput {
		asJSON.End()
	}
	return con.savePicture(f.picture, scene.Hints(drawn.text.Bytes(), f.neighbors)...)
}

// drawnHints keeps the hints for a picture, which cannot stream.
type drawnHints struct{ text bytes.Buffer }

func (d *drawnHints) Write(hints []byte) (int, error) {
	if d.text.Len()+len(hints) > 64<<20 {
		return 0, errors.New("a picture shows at most 64 MiB of hints")
	}
	return d.text.Write(hints)
}
