package puzzlefile_test

import (
	"log"
	"os"
	"strings"

	"github.com/gridkit/gridkit/pack/puzzlefile"
)

func ExampleRead() {
	puzzle, err := puzzlefile.Read(strings.NewReader(`
board
...
..#

pieces
LL  DD
L
`))
	if err != nil {
		log.Fatal(err)
	}
	if err := puzzlefile.WriteJSON(os.Stdout, puzzle); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"board":["...","..#"],"flip":true,"pieces":[{"name":"L","rows":["##","#."],"count":1},{"name":"D","rows":["##"],"count":1}]}
}
