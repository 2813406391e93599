package cli

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/scene"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

type minesAnalyzeFlags struct {
	boardFlags
	solve           solve.Options
	trustGiven      bool // so it overrides a position's own "trust_flags"
	explain, stream bool
	timeout         time.Duration
}

func (con *console) minesAnalyzeCommand() *cobra.Command {
	var f minesAnalyzeFlags
	command := &cobra.Command{
		Use:     "analyze [FILE] --mines N",
		Aliases: []string{"analyse"},
		Short:   "Give each cell's exact odds, the sure cells and the best move",
		Long: `Count the layouts that fit a position, and give each covered cell's exact chance
of a mine, the sure cells and the best move.

A position is rows of digits, ? (covered) and F (flag), or a .mine or .board
file, which needs no --mines. Flags count as covered cells unless --trust-flags.

A replay or a saved game gives the position before --move N, as mines review
numbers them, or else the last one in which the player had to choose.

An impossible position names the numbers that conflict, and exits with 1. One
that is too hard for --budget or --timeout gives the cells proved so far, and
exits with 3.

--stream serves bots: it reads {"grid":[rows],"mines":99} on each line, and
answers at once with a line of JSON. --timeout then applies to each line.`,
		Example: `  gridkit mines analyze examples/mines/position.txt --mines 10 --explain
  gridkit mines analyze examples/mines/expert.mine --picture odds.svg
  gridkit mines analyze examples/mines/game.json --move 2
  echo '{"grid":["?1??"],"mines":1}' | gridkit mines analyze --stream`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			f.trustGiven = command.Flags().Changed("trust-flags")
			if f.stream {
				return con.minesStream(command.Context(), optionalFile(args), f)
			}
			return con.minesAnalyze(command.Context(), optionalFile(args), f)
		},
	}
	addFlag(command, &f.input.Mines, "mines", "N", "the board has N mines in all, flagged or not", parseCount)
	addFlag(command, &f.input.Move, "move", "N", "take a game's position before its move N, from 1", parseBetween(1, math.MaxInt32))
	command.Flags().BoolVar(&f.solve.TrustFlags, "trust-flags", false, "take each flag as a mine")
	command.Flags().BoolVar(&f.explain, "explain", false, "give the simplest reason for each sure cell")
	command.Flags().BoolVar(&f.stream, "stream", false, "answer each line of JSON with a line of JSON")
	command.Flags().BoolVar(&f.solve.SkipBest, "skip-best", false, "leave out the best move, which can take longer than the odds")
	effortFlag(command, &f.solve.Effort)
	ruleFlag(command, &f.solve.Rule)
	addFlag(command, &f.solve.Budget, "budget", "N", fmt.Sprintf("stop counting after N units of work (default %d)", solve.DefaultBudget), parseBetween(1, solve.MaxBudget))
	timeoutFlag(command, &f.timeout)
	f.addTo(command)
	return command
}

func (con *console) minesAnalyze(ctx context.Context, path string, f minesAnalyzeFlags) error {
	file, err := readMines(con, path, f.input, app.MinesInput.Position)
	if err != nil {
		return err
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()
	view := file.Position
	e, err := f.analyze(ctx, view, file.Rules)
	if err != nil {
		return err
	}
	cancel() // Ctrl-C ends the printing at once
	if err := con.savePicture(f.picture, scene.Analysis(view, e)); err != nil {
		return err
	}
	if f.output == jsonOutput {
		err = con.printJSON(wire.NewExplanation(view.Size(), e))
	} else {
		err = con.printAnalysis(view, e)
	}
	if err != nil {
		return err
	}
	return analysisExit(e.Status)
}

func (f minesAnalyzeFlags) analyze(ctx context.Context, view *mines.View, rules minefile.PositionRules) (*solve.Explanation, error) {
	if !f.trustGiven {
		f.solve.TrustFlags = rules.TrustFlags
	}
	return app.MinesAnalyze(ctx, view, f.solve, f.explain)
}

func analysisExit(status solve.Status) error {
	switch status {
	case solve.Impossible:
		return exitNo
	case solve.Stopped:
		return exitStopped
	}
	return nil
}
