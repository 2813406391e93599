package cli

import (
	"fmt"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
	"github.com/gridkit/gridkit/pack/lattice"
	"github.com/gridkit/gridkit/pack/puzzlefile"
)

func (r *packRun) printResult(result app.PackResult) error {
	question := result.Goal.Question
	switch {
	case question == puzzlefile.All && result.Status == pack.Stopped:
		r.warn("stopped after %s; there may be more", textio.Count(r.listed, "solution"))
	case question == puzzlefile.All && result.Status == pack.Impossible:
		r.warn("no solution: %s", result.Reason)
	case question == puzzlefile.All:
	case r.output == jsonOutput:
		return r.printJSON(wire.NewPackResult(result))
	case question == puzzlefile.Count && result.Status != pack.Stopped:
		fmt.Fprintln(r.out, result.Count)
	case result.Status == pack.Impossible:
		fmt.Fprintf(r.out, "%s: %s\n", r.verdict(result), textio.Printable(result.Reason))
	default:
		return r.printPackings(result)
	}
	return nil
}

// printPackings prints the result's solutions, if it has any, and its verdict.
func (r *packRun) printPackings(result app.PackResult) error {
	solutions, question := result.Solutions, result.Goal.Question
	if question == puzzlefile.Best || question != puzzlefile.Unique && result.Status == pack.Solved {
		solutions = [][]pack.Placement{result.Placements}
	}
	for i, solution := range solutions {
		if i > 0 {
			fmt.Fprintln(r.out)
		}
		if err := r.printPacking(solution); err != nil {
			return err
		}
	}
	if verdict := r.verdict(result); verdict != "" {
		fmt.Fprintln(r.out, verdict)
	}
	return nil
}

// verdict sums up a result. A plain solution needs no words.
func (r *packRun) verdict(result app.PackResult) string {
	filled := func() string { return fmt.Sprintf("%d of %d cells filled", result.Filled, len(r.puzzle.BoardCells())) }
	stopped := result.Status == pack.Stopped
	switch question := result.Goal.Question; {
	case result.Status == pack.Impossible:
		return "no solution"
	case stopped && question == puzzlefile.Best:
		return fmt.Sprintf("stopped with %s; no packing fills more than %d", filled(), result.Bound)
	case stopped && question == puzzlefile.Count && result.Count.Sign() > 0:
		return fmt.Sprint("stopped: at least ", result.Count)
	case stopped && len(result.Solutions) > 0:
		return "stopped after one solution; there may be another"
	case stopped:
		return "stopped before the answer"
	case question == puzzlefile.Best:
		return filled() + ", which is the most possible"
	case question == puzzlefile.Fit:
		return filled() + ", each region by one piece"
	case result.Unique():
		return "unique: there is no other solution, but for turns and flips of the whole"
	case question == puzzlefile.Unique:
		return "not unique: these two solutions differ"
	}
	return ""
}

func (r *packRun) printPacking(placements []pack.Placement) error {
	view, key := scene.Packing(r.puzzle, placements)
	if err := r.printScene(view); err != nil {
		return err
	}
	// Coloured squares show the pieces' own names.
	if key != "" && (!r.colored() || r.puzzle.Lattice != lattice.Square) {
		fmt.Fprintln(r.out, textio.Printable(key))
	}
	return nil
}

// printNotes says what a result from a BurrTools file does not cover.
func (r *packRun) printNotes(file *puzzlefile.File) {
	if len(file.Problems) > 1 && r.source.Problem == 0 {
		r.warn("this is problem 1 of %d, %q; --problem picks another", len(file.Problems), file.Problems[0])
	}
	if file.Note != "" {
		r.warn("%s", file.Note)
	}
}
