package sokoban_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
)

// TestCorpus compares published collections with the counts of another decoder.
func TestCorpus(t *testing.T) {
	for _, row := range corpus.Table(t, "levels/decoded.tsv") {
		if !strings.HasPrefix(row["path"], "sokoban/") {
			continue
		}
		judge := func(neighbors grid.Neighborhood) (levels []check.Verdict, open int) {
			opts := check.Options{Options: level.Options{Path: row["path"]}, Neighbors: neighbors}
			result, err := check.Read(t.Context(), bytes.NewReader(corpus.Read(t, "levels/"+row["path"])), opts)
			if err != nil {
				t.Fatal(err)
			}
			for _, verdict := range result.Levels {
				open += min(verdict.Errors, 1)
			}
			return result.Levels, open
		}
		levels, open4 := judge(grid.Four())
		_, open8 := judge(grid.Eight())
		decorated := 0
		for i, verdict := range levels {
			if verdict.Level.Name != fmt.Sprint(i+1) {
				t.Errorf("level %d is called %q", i+1, verdict.Level.Name)
			}
			if hasUnreachablePiece(verdict.Level) {
				decorated++
			}
		}
		got := fmt.Sprintf("{'levels': %d, 'open4': %d, 'unreachable_box_or_goal': %d, 'open8': %d}", len(levels), open4, decorated, open8)
		if !strings.HasPrefix(row["facts"], got) {
			t.Errorf("%s: got %s, want %s", row["path"], got, row["facts"])
		}
	}
}

func hasUnreachablePiece(l *level.Level) bool {
	for cell := range l.Floor.Minus(grid.Flood(l.Floor, l.Markers[0].Cells.Min, grid.Four())).All() {
		if l.Glyph(cell) != ' ' {
			return true
		}
	}
	return false
}
