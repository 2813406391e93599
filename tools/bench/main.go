// Bench measures gridkit beside its peers in one run, checks that their results
// agree, and prints the tables of docs/performance.md. Run it from the
// project's root:
//
//	go run ./tools/bench --help
package main

import (
	"context"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"
)

var (
	scratch string // a folder for this run's files
	gridkit string // the command, built from this checkout
)

func main() {
	root := &cobra.Command{Use: "bench", Short: "Measure gridkit beside its peers", SilenceUsage: true, PersistentPreRunE: buildGridkit}
	root.AddCommand(
		opencvCommand(), largeCommand(), startupCommand(), threadsCommand(),
		checkCommand(), worldsCommand(),
		noGuessCommand(), analysisCommand(), solverCommand(), reviewCommand(),
		fitCommand(), packCountCommand(), packSolidsCommand(), packOneCommand(), packThreadsCommand(),
		webCommand(), siteCommand(),
	)
	var err error
	scratch, err = os.MkdirTemp("", "gridkit-bench")
	if err != nil {
		log.Fatal(err)
	}
	err = root.Execute()
	_ = os.RemoveAll(scratch) // the system clears its temporary folder in any case
	if err != nil {
		os.Exit(1)
	}
}

func buildGridkit(*cobra.Command, []string) error {
	gridkit = filepath.Join(scratch, "gridkit.exe") // Windows needs the ending; others ignore it
	_, err := measure(exec.Command("go", "build", "-o", gridkit, "./cmd/gridkit"))
	return err
}

// plainCommand returns a command that takes no arguments.
func plainCommand(use, short string, run func(context.Context) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return run(command.Context()) },
	}
}
