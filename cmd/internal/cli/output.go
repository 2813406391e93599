package cli

import (
	"encoding/json"
	"os"

	"golang.org/x/term"

	"github.com/gridkit/gridkit/cmd/internal/draw"
)

// printJSON prints value as one line of JSON.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printScene draws a scene on standard output, in colour on a terminal.
func (a *app) printScene(scene *draw.Scene) error {
	return draw.Terminal(a.out, scene, a.colored())
}

// savePicture draws the scenes into the file that --picture named, if any.
func savePicture(path string, scenes ...*draw.Scene) error {
	if path == "" {
		return nil
	}
	return draw.Save(path, scenes...)
}

// colored reports whether standard output may hold colour.
func (a *app) colored() bool {
	return isTerminal(a.stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
