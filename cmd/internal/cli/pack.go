package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

func (con *console) packCommand() *cobra.Command {
	var f packFlags
	command := &cobra.Command{
		Use:   "pack [PUZZLE | --board WxH --pieces SET | --calendar MM-DD]",
		Short: "Solve a polyomino puzzle, or count its solutions",
		Long: `Cover a board with pieces, or say why that is impossible (exit code 1). The
method is picked for you. After --timeout or Ctrl-C, what is known is printed,
with exit code 3.

A puzzle is JSON, or text in which you draw it. # is solid and . is empty:

  board
  ....
  ....
  ##..

  piece L
  #.
  #.
  ##

  piece D any
  ##

The sets are monominoes, dominoes, trominoes, tetrominoes, pentominoes and
hexominoes, each also with one-sided- in front.`,
		Example: `  gridkit pack --calendar 12-25 --hint 2
  gridkit pack --board 10x6 --pieces pentominoes --count --distinct
  gridkit pack --board 20x20 --pieces pentominoes:Y --copies any --picture y.svg
  gridkit pack examples/puzzles/heart.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error { return con.pack(command.Context(), args, &f) },
	}
	f.addTo(command)
	return command
}

// A packRun is one question about one puzzle.
type packRun struct {
	*console
	*packFlags
	puzzle *pack.Puzzle
	bar    *progress
}

func (con *console) pack(ctx context.Context, args []string, f *packFlags) error {
	if err := f.checkQuestion(); err != nil {
		return err
	}
	puzzle, err := con.readPuzzle(args, f)
	if err != nil {
		return err
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()
	r := packRun{con, f, puzzle, con.newProgress()}
	f.options.Shard, f.options.Shards, f.options.Progress = f.shard.index, f.shard.count, r.showProgress
	switch {
	case f.count:
		return r.countSolutions(ctx)
	case f.all:
		return r.listSolutions(ctx)
	}
	return r.findSolution(ctx)
}

func (r packRun) showProgress(p pack.Progress) {
	switch {
	case r.best:
		r.bar.update(p.Done, fmt.Sprintf("%d cells of at most %d", p.Filled, p.Bound))
	case p.Solutions > 0:
		r.bar.update(p.Done, fmt.Sprintf("%d found", p.Solutions))
	default:
		r.bar.update(p.Done, "searching")
	}
}

func packExit(status pack.Status) error {
	switch status {
	case pack.Impossible:
		return exitNo
	case pack.Stopped:
		return exitStopped
	default:
		return nil
	}
}

func (r packRun) findSolution(ctx context.Context) error {
	find, convert := pack.Solve, wire.NewPacking
	if r.best {
		find, convert = pack.Best, wire.NewBestPacking
	}
	result, err := find(ctx, r.puzzle, r.options)
	r.bar.clear()
	if err != nil && result.Status != pack.Stopped {
		return err
	}
	if r.hint > 0 {
		result = result.Hint(r.hint)
	}
	if r.picture != "" {
		view, _ := scene.Packing(r.puzzle, result.Placements)
		if result.Status != pack.Solved || r.best {
			view.Title = r.verdict(result)
		}
		if err := savePicture(r.picture, view); err != nil {
			return err
		}
	}
	if r.output == jsonOutput {
		err = r.printJSON(convert(result))
	} else {
		err = r.printResult(result)
	}
	if err != nil {
		return err
	}
	return packExit(result.Status)
}

func (r packRun) printResult(result pack.Result) error {
	if result.Status == pack.Solved || r.best {
		if err := r.printPacking(result.Placements); err != nil || !r.best {
			return err
		}
	}
	if result.Status == pack.Impossible {
		fmt.Fprintf(r.out, "%s: %s\n", r.verdict(result), textio.Printable(result.Reason))
	} else {
		fmt.Fprintln(r.out, r.verdict(result))
	}
	return nil
}

// verdict sums up any result but a plain solution.
func (r packRun) verdict(result pack.Result) string {
	filled := fmt.Sprintf("%d of %d cells filled", result.Filled, r.puzzle.Board.Clone().Not().Count())
	switch {
	case result.Status == pack.Impossible:
		return "no solution"
	case !r.best:
		return "stopped before the answer"
	case result.Status == pack.Stopped:
		return fmt.Sprintf("stopped with %s; no packing fills more than %d", filled, result.Bound)
	}
	return filled + ", which is the most possible"
}

func (r packRun) printPacking(placements []pack.Placement) error {
	view, key := scene.Packing(r.puzzle, placements)
	if err := r.printScene(view); err != nil {
		return err
	}
	if key != "" && !r.colored() {
		fmt.Fprintln(r.out, textio.Printable(key))
	}
	return nil
}

func (r packRun) countSolutions(ctx context.Context) error {
	tally, err := pack.Count(ctx, r.puzzle, r.options)
	r.bar.clear()
	if err != nil && tally.Status != pack.Stopped {
		return err
	}
	switch {
	case r.output == jsonOutput:
		if err := r.printJSON(wire.NewTally(tally)); err != nil {
			return err
		}
	case tally.Status != pack.Stopped:
		fmt.Fprintln(r.out, tally.Solutions)
	case tally.Solutions.Sign() > 0:
		fmt.Fprintf(r.out, "stopped: at least %v\n", tally.Solutions)
	default:
		fmt.Fprintln(r.out, "stopped before the answer")
	}
	if tally.Status == pack.Stopped {
		return exitStopped
	}
	return nil // 0 is an answer too
}

func (r packRun) listSolutions(ctx context.Context) error {
	var sheet []*draw.Scene
	var failed error
	listed := 0
	if isTerminal(r.stdout) {
		r.options.Progress = nil // the solutions would tear the bar
	}
	tally, err := pack.All(ctx, r.puzzle, r.options, func(solution []pack.Placement) bool {
		listed++
		if r.picture != "" && listed <= draw.MaxScenes {
			view, _ := scene.Packing(r.puzzle, solution)
			view.Title = fmt.Sprint(listed)
			sheet = append(sheet, view)
		}
		failed = r.printListed(solution, listed)
		return failed == nil
	})
	r.bar.clear()
	if failed != nil {
		return failed
	}
	switch {
	case tally.Status == pack.Stopped:
		r.warn("stopped after %s; there may be more", textio.Count(listed, "solution"))
	case err != nil:
		return err
	case tally.Status == pack.Impossible:
		r.warn("no solution: %s", tally.Reason)
	}
	if err := r.saveSheet(sheet, listed); err != nil {
		return err
	}
	return packExit(tally.Status)
}

// printListed prints the nth solution at once, since the next may be long in coming.
func (r packRun) printListed(solution []pack.Placement, n int) (err error) {
	if r.output == jsonOutput {
		err = r.printJSON(wire.NewPacking(pack.Result{Status: pack.Solved, Placements: solution}))
	} else {
		if n > 1 {
			fmt.Fprintln(r.out)
		}
		err = r.printPacking(solution)
	}
	if err != nil {
		return err
	}
	return r.out.Flush()
}

func (r packRun) saveSheet(sheet []*draw.Scene, listed int) error {
	if len(sheet) == 0 {
		return nil
	}
	if listed > len(sheet) {
		r.warn("the picture holds the first %d of the solutions", len(sheet))
	}
	return savePicture(r.picture, sheet...)
}
