// Command site writes the web page as a static site, with its engine as
// WebAssembly. Run it as scripts/site DIR.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/gridkit/gridkit/cmd/internal/web/site"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: scripts/site DIR")
		os.Exit(2)
	}
	if err := site.Write(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
