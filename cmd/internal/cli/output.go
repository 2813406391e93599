package cli

import (
	"os"

	"golang.org/x/term"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/internal/textio"
)

// printJSON prints value as one line of JSON.
func (con *console) printJSON(value any) error {
	return textio.WriteJSON(con.out, value)
}

// printScene draws a scene on standard output, in colour on a terminal.
func (con *console) printScene(scene *draw.Scene) error {
	return draw.Terminal(con.out, scene, con.colored())
}

// savePicture draws the scenes into the file that --picture named, if any,
// unless that is an input.
func (con *console) savePicture(path string, scenes ...*draw.Scene) error {
	if path == "" {
		return nil
	}
	if err := con.checkOutput(path); err != nil {
		return err
	}
	return draw.Save(path, scenes...)
}

// colored reports whether standard output may hold colour.
func (con *console) colored() bool {
	return isTerminal(con.stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
