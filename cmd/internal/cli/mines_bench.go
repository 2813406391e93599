package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/mines/solve"
)

type minesBenchFlags struct {
	board   app.MinesSpecRequest
	options solve.BenchOptions
	timeout time.Duration
	output  string
}

func (con *console) minesBenchCommand() *cobra.Command {
	var f minesBenchFlags
	command := &cobra.Command{
		Use:   "bench [--preset PRESET | --size WxH --mines N]",
		Short: "Measure how many games the solver wins",
		Long: `The solver plays random games, and sees only what a player would. The result is
its win rate, with a 95% interval.

Under the classic rule the first click is safe; under the modern rule it shows 0.
A game depends only on the seed and its number, so the wins of all the shards add
up to those of one whole run. After --timeout or Ctrl-C, the games finished so
far are reported, with exit code 3.`,
		Example: `  gridkit mines bench --preset expert --games 100000
  gridkit mines bench --size 12x12 --mines 20 --neighbors knight --rule modern
  gridkit mines bench --games 1000000 --shard 1/4 --output json`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return con.minesBench(command.Context(), f) },
	}
	specFlags(command, &f.board, "expert")
	command.Flags().IntVar(&f.options.Games, "games", solve.DefaultGames, "play `N` games")
	command.Flags().Uint64Var(&f.options.Seed, "seed", 0, "the same `N` gives the same boards (default 0)")
	ruleFlag(command, &f.options.Rule)
	effortFlag(command, &f.options.Effort)
	threadsFlag(command, &f.options.Threads)
	shardFlag(command, &f.options.Shard, &f.options.Shards)
	timeoutFlag(command, &f.timeout)
	outputFlag(command, &f.output)
	return command
}

func (con *console) minesBench(ctx context.Context, f minesBenchFlags) error {
	spec, err := f.board.Spec()
	if err != nil {
		return err
	}
	if f.options.Games < 1 {
		return fmt.Errorf("--games %d: use 1 or more", f.options.Games)
	}
	ctx, cancel := stoppable(ctx, f.timeout)
	defer cancel()
	bar := con.newProgress()
	f.options.Progress = func(score solve.Score, games int) {
		bar.update(float64(score.Games)/float64(games), fmt.Sprintf("won %.2f%%", 100*score.Rate()))
	}
	score, err := solve.Bench(ctx, spec, f.options)
	bar.clear()
	stopped := err != nil && errors.Is(err, ctx.Err())
	if err != nil && !stopped {
		return err
	}

	result := wire.NewScore(score, stopped)
	if f.output == jsonOutput {
		if err := con.printJSON(result); err != nil {
			return err
		}
	} else {
		fmt.Fprintf(con.out, "won %d of %d games: %.2f%% (95%% interval %.2f%% to %.2f%%)\n",
			result.Wins, result.Games, 100*result.Rate, 100*result.Low, 100*result.High)
	}
	if stopped {
		con.warn("stopped before all the games were played")
		return exitStopped
	}
	return nil
}
