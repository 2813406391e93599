package cli

import (
	"encoding/json"
	"os"

	"golang.org/x/term"

	"github.com/gridkit/gridkit/cmd/internal/draw"
)

// printJSON prints value as one line of JSON.
func (con *console) printJSON(value any) error {
	encoder := json.NewEncoder(con.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printScene draws a scene on standard output, in colour on a terminal.
func (con *console) printScene(scene *draw.Scene) error {
	return draw.Terminal(con.out, scene, con.colored())
}

// savePicture draws the scenes into the file that --picture named, if any.
func savePicture(path string, scenes ...*draw.Scene) error {
	if path == "" {
		return nil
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
