// Bench measures gridkit beside its peers in one run, checks that their results
// agree, and prints the tables of docs/performance.md. Run it from the
// project's root:
//
//	go run ./tools/bench --help
package main

import (
	"os"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "bench", Short: "Measure gridkit beside its peers", SilenceUsage: true}
	root.AddCommand(opencvCommand(), largeCommand(), startupCommand(), threadsCommand())
	root.AddCommand(levelCommands()...)
	root.AddCommand(minesCommands()...)
	root.AddCommand(packCommands()...)
	root.AddCommand(webCommands()...)
	err := root.Execute()
	removeScratch()
	if err != nil {
		os.Exit(1)
	}
}
