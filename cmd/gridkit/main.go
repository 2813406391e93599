// Gridkit gives exact, fast answers about square grids: where a game level
// leaks, where the mines are, and whether pieces fit. Run "gridkit --help" for
// its commands.
package main

import (
	"context"
	"os"

	"github.com/gridkit/gridkit/cmd/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
