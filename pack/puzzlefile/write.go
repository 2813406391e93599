package puzzlefile

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

// WriteText writes a puzzle in the text format. Each name must be one plain word.
func WriteText(w io.Writer, p *pack.Puzzle) error {
	if err := p.Validate(); err != nil {
		return err
	}
	for i := range p.Pieces {
		name := p.Name(i)
		if !slices.Equal(textio.Fields([]byte(name)), []string{name}) || textio.Printable(name) != name || strings.Contains(name, "//") {
			return fmt.Errorf("the text format cannot hold the name %q: use one word, or JSON", name)
		}
	}
	out := bufio.NewWriter(w)
	if size := p.Board.Size(); p.Board.Count() == 0 {
		fmt.Fprintf(out, "board %dx%d\n", size.X, size.Y)
	} else {
		fmt.Fprintf(out, "board\n%s\n", strings.TrimSpace(p.Board.String()))
	}
	if p.OneSided {
		fmt.Fprint(out, "\nflip no\n")
	}
	for i, piece := range p.Pieces {
		fmt.Fprint(out, "\npiece ", p.Name(i))
		if piece.Copies == pack.AtLeast(0) {
			fmt.Fprint(out, " any")
		} else if piece.Copies != pack.Exactly(1) || isCount(p.Name(i)) {
			fmt.Fprint(out, " x", piece.Copies)
		}
		fmt.Fprintf(out, "\n%s\n", strings.Join(piece.Shape.Rows(), "\n"))
	}
	for _, placed := range p.Placed {
		fmt.Fprint(out, "\nplace ", placed.Piece)
		for _, c := range placed.Cells {
			fmt.Fprintf(out, " %d,%d", c.X, c.Y)
		}
		fmt.Fprintln(out)
	}
	return out.Flush()
}
