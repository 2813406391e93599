package project_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check/project"
)

func TestLargeCleanMapIsNotHeld(t *testing.T) {
	wall, row := strings.Repeat("1", 1000)+"\n", "1"+strings.Repeat("0", 998)+"1\n"
	open := wall + strings.Repeat(row, 1100)
	for _, c := range []struct {
		name, text       string
		onlyFindings     bool
		levels, findings int
	}{
		{"clean", open + wall, true, 0, 0},
		{"wanted whole", open + wall, false, 1, 0},
		{"leak in the last row", open, true, 1, 1},
	} {
		path := filepath.Join(t.TempDir(), "map.txt")
		if err := os.WriteFile(path, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		checked, err := project.Check(t.Context(), []string{path}, project.Options{OnlyFindings: c.onlyFindings, NoConfig: true})
		if err != nil {
			t.Fatal(err)
		}
		for file := range checked {
			if file.Err != nil || len(file.Result.Levels) != c.levels || len(file.Result.Findings) != c.findings {
				t.Errorf("%s: got %+v, error %v", c.name, file.Result, file.Err)
			}
		}
	}
}
