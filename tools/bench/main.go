// Bench measures gridkit beside its peers in one run, checks that their results
// agree, and prints the tables of docs/performance.md. Run it from the
// project's root:
//
//	go run ./tools/bench --help
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

var (
	scratch string // a folder for this run's files
	gridkit string // the command, built from this checkout
)

func main() {
	root := &cobra.Command{Use: "bench", Short: "Measure gridkit beside its peers", SilenceUsage: true, SilenceErrors: true, PersistentPreRun: buildGridkit}
	root.AddCommand(
		opencvCommand(), largeCommand(), startupCommand(), threadsCommand(),
		checkCommand(), worldsCommand(),
		noGuessCommand(), analysisCommand(), solverCommand(), reviewCommand(),
		fitCommand(), packCountCommand(), packSolidsCommand(), packOneCommand(), packThreadsCommand(),
		webCommand(), siteCommand(),
	)
	defer exitOnFailure()
	scratch = must(os.MkdirTemp("", "gridkit-bench"))
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears its temporary folder in any case
	require(root.Execute())
}

func exitOnFailure() {
	switch raised := recover().(type) {
	case nil:
	case failure:
		fmt.Fprintln(os.Stderr, "Error:", raised)
		os.Exit(1)
	default:
		panic(raised)
	}
}

func buildGridkit(*cobra.Command, []string) {
	gridkit = filepath.Join(scratch, "gridkit.exe") // Windows needs the ending; others ignore it
	run("go", "build", "-o", gridkit, "./cmd/gridkit")
}

// plainCommand returns a command that takes no arguments.
func plainCommand(use, short string, work func()) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs, Run: func(*cobra.Command, []string) { work() }}
}
