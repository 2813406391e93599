package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/noguess"
)

const (
	mbfOutput    = "mbf"
	tathamOutput = "tatham"
)

type minesNewFlags struct {
	request         app.MinesRequest
	count, threads  int
	start           *image.Point
	timeout         time.Duration
	output, picture string
}

func (con *console) minesNewCommand() *cobra.Command {
	var f minesNewFlags
	command := &cobra.Command{
		Use:   "new (--size WxH --mines N | --preset PRESET)",
		Short: "Deal random boards, or boards that need no guess",
		Long: `Deal random boards. Every layout is equally likely, and a seed gives the same
boards on every platform and in every version.

With --no-guess, logic alone solves each board from its start, usually the
centre if there is no --start. If no such board is found, the command says so
and exits with 3; it never prints one that needs a guess.

--difficulty implies --no-guess, and names the hardest reasoning needed:
  single  one number at a time
  pair    two numbers that share covered cells
  group   three or more numbers at once
  total   the number of mines left`,
		Example: `  gridkit mines new --preset expert --seed 7
  gridkit mines new --size 30x16 --mines 170 --no-guess --output tatham
  gridkit mines new --preset beginner --difficulty pair --count 6 --picture six.svg`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return con.minesNew(command.Context(), f) },
	}
	dealFlags(command, &f.request, "")
	command.Flags().IntVar(&f.count, "count", 1, "deal `N` boards")
	addFlag(command, &f.start, "start", "X,Y", "make this cell a safe first click", optional(parseCell))
	threadsFlag(command, &f.threads)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output, mbfOutput, tathamOutput)
	pictureFlag(command, &f.picture)
	return command
}

func (con *console) minesNew(ctx context.Context, f minesNewFlags) error {
	settings, err := f.request.Settings()
	if err != nil {
		return err
	}
	if err := con.checkNew(f, settings.Size); err != nil {
		return err
	}
	noGuess := settings.Rule == app.MinesNoGuess
	if noGuess || f.timeout > 0 { // otherwise Ctrl-C need not wait for a huge board
		var cancel context.CancelFunc
		ctx, cancel = stoppable(ctx, f.timeout)
		defer cancel()
	}

	boards := settings.Boards(ctx, f.start, f.count, f.threads)
	var scenes []*draw.Scene
	var start *image.Point
	err = con.printBoards(f, settings.Seed, con.watchBoards(boards, f.count, func(board *mines.Board) {
		start = board.Start
		if f.picture != "" {
			scenes = append(scenes, scene.Board(board))
		}
	}))
	if errors.Is(err, noguess.ErrNotFound) {
		con.warn("%v", err)
		return exitStopped
	}
	if err != nil {
		return err
	}
	if noGuess && f.start == nil && (f.output == textOutput || f.output == mbfOutput) {
		con.warn("start at %d,%d", start.X, start.Y) // these formats cannot say it
	}
	return con.savePicture(f.picture, scenes...)
}

// checkNew refuses what could otherwise fail only after a long deal.
func (con *console) checkNew(f minesNewFlags, size image.Point) error {
	switch {
	case f.count < 1:
		return fmt.Errorf("--count %d: use 1 or more", f.count)
	case f.picture != "" && f.count > draw.MaxScenes:
		return fmt.Errorf("--count %d: a picture holds at most %d boards", f.count, draw.MaxScenes)
	case f.output == mbfOutput && f.count > 1:
		return fmt.Errorf("--count %d: an MBF file holds one board; for more, use text, json or tatham", f.count)
	case f.output == mbfOutput && isTerminal(con.stdout):
		return errors.New("MBF is binary: send it to a file, as in > board.mbf")
	case f.output == mbfOutput:
		return minefile.CheckMBFSize(size)
	case f.output == tathamOutput:
		return minefile.CheckTathamSize(size)
	}
	return nil
}

// watchBoards passes each board to see on its way, and shows the progress unless
// the boards themselves are filling the screen.
func (con *console) watchBoards(boards iter.Seq2[*mines.Board, error], count int, see func(*mines.Board)) iter.Seq2[*mines.Board, error] {
	return func(yield func(*mines.Board, error) bool) {
		bar := &progress{}
		if !isTerminal(con.stdout) {
			bar = con.newProgress()
		}
		defer bar.clear()
		done := 0
		for board, err := range boards {
			if err == nil {
				see(board)
			}
			if !yield(board, err) {
				return
			}
			done++
			bar.update(float64(done)/float64(count), "dealing")
		}
	}
}

func (con *console) printBoards(f minesNewFlags, seed uint64, boards iter.Seq2[*mines.Board, error]) error {
	if f.output == textOutput && f.count > 1 {
		return minefile.WriteBoards(con.out, boards)
	}
	for board, err := range boards {
		switch {
		case err != nil:
		case f.output == jsonOutput:
			err = con.printJSON(wire.NewBoard(board, seed))
		case f.output == mbfOutput:
			err = minefile.WriteMBF(con.out, board)
		case f.output == tathamOutput:
			err = minefile.WriteTatham(con.out, board)
		default:
			err = minefile.WriteBoard(con.out, board)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
