package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/cmd/internal/report"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/trial"
)

func (con *console) trialCommand() *cobra.Command {
	var (
		opts           trial.Options
		format, output string
	)
	command := &cobra.Command{
		Use:   "trial --format cub|ber -- PROGRAM [ARG…]",
		Short: "Test your own cub3D or so_long parser on generated maps",
		Long: `Run your program on good maps, and on maps with exactly one fault. Report
each map that the program gets wrong, and keep it with an explanation.

On a good map the program must keep running, or exit with status 0. On a broken
one it must write the line "Error" and then a message, and exit with another
status. The map's path comes last, or in place of an argument {}.`,
		Example: `  gridkit trial --format cub -- ./cub3D
  gridkit trial --format ber --rounds 5 -- ./so_long
  gridkit trial --format cub --time-limit 10s -- valgrind -q ./cub3D`,
		RunE: func(command *cobra.Command, program []string) error {
			if format == "" || len(program) == 0 {
				return errors.New("name the format and the program, as in: gridkit trial --format cub -- ./cub3D")
			}
			opts.Format = level.Format(format)
			return con.trial(command.Context(), program, opts, output)
		},
	}
	flags := command.Flags()
	flags.SetInterspersed(false) // what follows the program is the program's
	choiceFlag(command, &format, "format", "what the program reads", string(level.Cub), string(level.Ber))
	addFlag(command, &opts.TimeLimit, "time-limit", "TIME", "a program still running after this long has accepted the map (default 2s)", parseDuration)
	flags.StringVar(&opts.Dir, "dir", "", "write the maps to `DIR`, and keep there those that go wrong (default gridkit-trial)")
	flags.IntVar(&opts.Rounds, "rounds", 1, "generate `N` maps of each kind")
	flags.Uint64Var(&opts.Seed, "seed", 0, "another `N` gives other maps")
	flags.BoolVar(&opts.PNG, "png", false, "write the textures as PNG, not XPM")
	threadsFlag(command, &opts.Threads)
	outputFlag(command, &output)
	return command
}

func (con *console) trial(ctx context.Context, program []string, opts trial.Options, output string) error {
	ctx, stop := stoppable(ctx, 0) // so that the program's copies are ended too
	defer stop()
	bar := con.newProgress()
	opts.Progress = func(done, total int) {
		bar.update(float64(done)/float64(total), fmt.Sprintf("%d of %d maps", done, total))
	}
	result, err := trial.Run(ctx, program, opts)
	bar.clear()
	if err != nil {
		return err
	}
	if output == jsonOutput {
		err = con.printJSON(report.NewTrialJSON(result))
	} else {
		report.Trial(con.out, result)
	}
	if err == nil && len(result.Mistakes()) > 0 {
		return exitNo
	}
	return err
}
