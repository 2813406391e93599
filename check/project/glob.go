package project

import (
	"fmt"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridkit/gridkit/internal/textio"
)

// A glob is a valid pattern. As in .gitignore, one with no slash inside it
// matches a name in any folder. Letter case is ignored, so that a project is
// checked alike on every system.
type glob struct{ pattern string }

func (g *glob) UnmarshalText(text []byte) error {
	g.pattern = string(text)
	if g.pattern == "" || !doublestar.ValidatePattern(g.pattern) {
		return fmt.Errorf(`%q is not a glob: write one such as "maps/**/*.txt"`, text)
	}
	return nil
}

func (g glob) matches(relative string) bool {
	pattern := strings.TrimSuffix(g.pattern, "/")
	if !strings.Contains(pattern, "/") {
		relative = path.Base(relative)
	}
	pattern = strings.TrimPrefix(path.Clean(pattern), "/")
	return doublestar.MatchUnvalidated(strings.ToLower(pattern), strings.ToLower(relative))
}

// advise ends the message about a glob that matches none of some paths.
func (g glob) advise(paths []string) string {
	if strings.Contains(g.pattern, `\`) {
		return ": write / between folders, on every system"
	}
	if len(paths) == 0 {
		return ""
	}
	return fmt.Sprintf(": globs start from the configuration's folder, where there is such a file as %s", textio.Printable(paths[0]))
}
