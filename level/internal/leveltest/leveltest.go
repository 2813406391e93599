// Package leveltest helps to test the readers of level files.
package leveltest

import (
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridkit/gridkit/level"
)

// Files is a set of files in memory, by slash-separated path.
type Files map[string]string

// FS serves as [level.Options.FS].
func (f Files) FS() fs.FS {
	files := fstest.MapFS{}
	for path, text := range f {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// Solid parses selectors such as "layer:Walls".
func Solid(t testing.TB, selectors ...string) (solid []level.Selector) {
	t.Helper()
	for _, text := range selectors {
		selector, err := level.ParseSelector(text)
		if err != nil {
			t.Fatal(err)
		}
		solid = append(solid, selector)
	}
	return solid
}

// Sketch draws a level on one line: '#' wall, '.' floor, '?' unknown, '~' void,
// and a blank between rows.
func Sketch(l *level.Level) string {
	var rows []string
	for y := range l.Size().Y {
		row := []byte(strings.Repeat("~", l.Size().X))
		for x := range row {
			switch cell := image.Pt(x, y); {
			case l.Walls.At(cell):
				row[x] = '#'
			case l.Floor.At(cell):
				row[x] = '.'
			case l.Unknown != nil && l.Unknown.At(cell):
				row[x] = '?'
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

// Markers lists a level's markers as name/class and area, in the editor's coordinates.
func Markers(l *level.Level) string {
	var all []string
	for _, m := range l.Markers {
		all = append(all, fmt.Sprintf("%s/%s%v", m.Name, m.Class, m.Cells.Add(l.Origin)))
	}
	return strings.Join(all, " ")
}

// Faults lists a level's faults as rule@line:column.
func Faults(l *level.Level) string {
	var all []string
	for _, f := range l.Faults {
		all = append(all, fmt.Sprintf("%s@%d:%d", f.Rule, f.Place.Line, f.Place.Column))
	}
	return strings.Join(all, " ")
}

// WantError fails unless err mentions each of the words.
func WantError(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), word) {
			t.Errorf("got error %v, want one with %q", err, word)
		}
	}
}

// Verify fails if a reader's result breaks the promises of [level.Level].
func Verify(t testing.TB, levels []*level.Level) {
	t.Helper()
	if len(levels) == 0 {
		t.Fatal("there is neither a level nor an error")
	}
	for _, l := range levels {
		if l.Walls == nil {
			if len(l.Faults) == 0 {
				t.Fatal("a level has no map, and no fault says why")
			}
			continue
		}
		if l.Walls.Intersect(l.Floor).Count() > 0 {
			t.Fatal("a cell is both wall and floor")
		}
		for _, m := range l.Markers {
			if m.Cells.Empty() {
				t.Fatalf("marker %q covers no cell", m.Name)
			}
		}
		for _, corner := range []image.Point{{}, l.Size().Sub(image.Pt(1, 1))} {
			if l.Locate != nil && l.Locate(corner).Line < 0 {
				t.Fatalf("cell %v has a negative line", corner)
			}
		}
	}
}
