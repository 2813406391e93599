package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

func (con *console) packCommand() *cobra.Command {
	var f packFlags
	command := &cobra.Command{
		Use:   "pack [PUZZLE | --board WxH --pieces SET | --calendar MM-DD]",
		Short: "Pack squares, cubes, hexagons or triangles, or count the ways",
		Long: `Cover a board with pieces, or say why that is impossible (exit code 1). The
method is picked for you. After --timeout or Ctrl-C, what is known is printed,
with exit code 3.

A puzzle is JSON, a BurrTools .xmpuzzle, or text in which you draw it. # is
solid, . is empty and + may stay empty:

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

The sets are monominoes to heptominoes, monohexes to hexahexes and moniamonds to
octiamonds, each also with one-sided- in front; and on cubes soma,
solid-pentominoes and monocubes to hexacubes.

Pieces are packed, not moved: whether a burr comes apart is not judged.`,
		Example: `  gridkit pack --calendar 12-25 --hint 2
  gridkit pack --board 10x6 --pieces pentominoes --count --distinct
  gridkit pack --board 20x20 --pieces pentominoes:Y --copies any --picture y.svg
  gridkit pack --board 3x3x3 --pieces soma --picture soma.png
  gridkit pack examples/puzzles/heart.txt --cut heart.svg --cell-size 15mm`,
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

	listed int
	sheet  []*draw.Scene // the first solutions listed, for a picture
}

func (con *console) pack(ctx context.Context, args []string, f *packFlags) error {
	file, err := con.openPuzzle(args, f.source)
	if err != nil {
		return err
	}
	r := &packRun{console: con, packFlags: f, puzzle: file.Puzzle, bar: con.newProgress()}
	request := f.request
	request.File, request.Each = file, r.list
	goal, err := request.Goal()
	if err != nil {
		return err
	}
	if err := f.checkFiles(goal.Question); err != nil {
		return err
	}
	if goal.Question != puzzlefile.All || !isTerminal(con.stdout) { // solutions would tear the bar
		request.Progress = r.showProgress
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()
	result, err := app.Pack(ctx, request)
	r.bar.clear()
	if err != nil {
		return err
	}
	if err := r.saveFiles(result); err != nil {
		return err
	}
	if err := r.printResult(result); err != nil {
		return err
	}
	r.printNotes(file)
	return packExit(result)
}

func (r *packRun) showProgress(p pack.Progress) {
	switch {
	case p.Packing != nil:
		r.bar.update(p.Done, fmt.Sprintf("%d cells of at most %d", p.Filled, p.Bound))
	case p.Solutions > 0:
		r.bar.update(p.Done, fmt.Sprintf("%d found", p.Solutions))
	default:
		r.bar.update(p.Done, "searching")
	}
}

func packExit(result app.PackResult) error {
	switch question := result.Goal.Question; {
	case result.Status == pack.Stopped:
		return exitStopped
	case question == puzzlefile.Count: // 0 is an answer too
		return nil
	case result.Status == pack.Impossible, question == puzzlefile.Unique && !result.Unique():
		return exitNo
	}
	return nil
}

// list prints a solution at once, since the next may be long in coming.
func (r *packRun) list(solution []pack.Placement) (err error) {
	r.listed++
	if r.picture != "" && r.listed <= draw.MaxScenes {
		view := scene.PackingPicture(r.puzzle, solution, true)
		view.Title = fmt.Sprint(r.listed)
		r.sheet = append(r.sheet, view)
	}
	if r.output == jsonOutput {
		err = r.printJSON(wire.Packing{Status: pack.Solved, Placements: wire.NewPlacements(r.puzzle.Lattice, solution)})
	} else {
		if r.listed > 1 {
			fmt.Fprintln(r.out)
		}
		err = r.printPacking(solution)
	}
	if err != nil {
		return err
	}
	return r.out.Flush()
}

// saveFiles writes the picture and the drawing to cut, where they are asked for.
func (r *packRun) saveFiles(result app.PackResult) error {
	solutions := result.Solutions
	if len(solutions) == 0 {
		solutions = [][]pack.Placement{result.Placements}
	}
	if r.picture != "" && result.Goal.Question != puzzlefile.All {
		for i, solution := range solutions {
			view := scene.PackingPicture(r.puzzle, solution, false)
			view.Title = r.verdict(result)
			if len(solutions) > 1 {
				view.Title = fmt.Sprint("solution ", i+1)
			}
			r.sheet = append(r.sheet, view)
		}
	}
	if r.listed > len(r.sheet) && r.picture != "" {
		r.warn("the picture holds the first %d of the solutions", len(r.sheet))
	}
	if len(r.sheet) > 0 {
		if err := r.savePicture(r.picture, r.sheet...); err != nil {
			return err
		}
	}
	return r.saveCut(solutions[0])
}

func (r *packRun) saveCut(solution []pack.Placement) error {
	const usualCellSize = 20.0
	if r.cut == "" {
		return nil
	}
	if len(solution) == 0 {
		r.warn("there is nothing to cut, so %s is not written", r.cut)
		return nil
	}
	if err := r.checkOutput(r.cut); err != nil {
		return err
	}
	side := *cmp.Or(r.cellSize, new(usualCellSize))
	return atomicfile.Write(r.cut, func(w io.Writer) error { return scene.CutSVG(w, r.puzzle, solution, side) })
}
