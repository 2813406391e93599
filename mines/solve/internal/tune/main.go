// Tune makes the guesser's network and opening book, and measures variants of
// the guesser against each other. On one architecture, a run depends only on its
// flags and on the committed files that it starts from.
//
//	go run ./mines/solve/internal/tune --help
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/mines/solve/internal/guess"
)

func main() {
	root := &cobra.Command{Use: "tune", Short: "Train and measure the Minesweeper guesser", SilenceUsage: true}
	root.AddCommand(trainCommand(), bookCommand(), measureCommand())
	if root.Execute() != nil {
		os.Exit(1)
	}
}

func trainCommand() *cobra.Command {
	var t training
	command := &cobra.Command{Use: "train WEIGHTS", Short: "Train the network by self-play, and write its weights", Args: cobra.ExactArgs(1)}
	command.Flags().IntVar(&t.positions, "positions", 10_000_000, "how many positions to learn from")
	command.Flags().Float64Var(&t.rate, "rate", 0.002, "the first learning rate")
	command.Flags().Uint64Var(&t.seed, "seed", 1, "the seed of the games and the first weights")
	resume := command.Flags().Bool("resume", false, "start from the committed weights")
	command.RunE = func(_ *cobra.Command, args []string) error {
		debug.SetGCPercent(30) // the samples take gigabytes
		if *resume {
			t.start = guess.Trained()
		}
		t.save = func(network *guess.Network) error {
			text, err := network.MarshalText()
			if err != nil {
				return err
			}
			return os.WriteFile(args[0], text, 0o644)
		}
		return t.run()
	}
	return command
}

func bookCommand() *cobra.Command {
	search := bookSearch{game: games[0], threads: runtime.GOMAXPROCS(0)}
	command := &cobra.Command{Use: "book", Short: "Search the openings of classic expert games, and print the book", Args: cobra.NoArgs}
	command.Flags().IntVar(&search.layouts, "layouts", 250_000, "the layouts that an opening would get if every game reached it")
	command.Flags().IntVar(&search.openings, "openings", 500, "the most openings to search, the commonest first")
	command.Flags().Uint64Var(&search.seed, "seed", 1, "the seed of the layouts")
	command.RunE = func(command *cobra.Command, _ []string) error { return search.run(command.OutOrStdout()) }
	return command
}

func measureCommand() *cobra.Command {
	s := series{threads: runtime.GOMAXPROCS(0)}
	command := &cobra.Command{
		Use:   "measure VARIANT...",
		Short: "Estimate each variant's win rate on the same layouts, and its gain over the first",
		Long: `Estimate each variant's win rate on the same layouts, and its gain over the first.

A variant is "default", or changes to that with commas between them: effort=N,
weights=FILE, book=FILE or book=none. Figures are in percentage points, with one
standard error.`,
		Args: cobra.MinimumNArgs(1),
	}
	name := command.Flags().String("game", games[0].name, "a preset, with -modern after it for that rule")
	command.Flags().IntVar(&s.layouts, "layouts", 20_000, "how many to play")
	command.Flags().Uint64Var(&s.seed, "seed", 2, "the seed of the layouts")
	command.Flags().BoolVar(&s.plainToo, "plain", false, "also play each layout plainly, to a win or a loss")
	command.RunE = func(command *cobra.Command, variants []string) (err error) {
		s.game, err = gameNamed(*name)
		if err != nil {
			return err
		}
		return s.compare(command.OutOrStdout(), variants)
	}
	return command
}
