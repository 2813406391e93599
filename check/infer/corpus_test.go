package infer_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/corpus"
)

func rowsOf(t *testing.T, name string) [][]string {
	text, err := os.ReadFile(corpus.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

// With nothing but its draft, each real game shows its sure defects as errors, and
// few others. Even those that its authors may have meant count as others.
func TestRealGamesNeedOnlyTheirDrafts(t *testing.T) {
	defects := rowsOf(t, "games/defects.tsv")
	for _, game := range rowsOf(t, "games/games.tsv") {
		t.Run(game[0], func(t *testing.T) {
			draft, findings := checkWithDraft(t, os.DirFS(corpus.Path(t, "games/"+game[0])))
			found := 0
			for _, row := range defects {
				if row[0] != game[0] || row[5] != "sure" {
					continue
				}
				file, id, rule := row[1], row[2], row[3]
				isIt := func(f check.Finding) bool { return f.Object == id && f.Rule == rule && f.Severity == check.Error }
				if slices.ContainsFunc(findings[file], isIt) {
					found++
				} else {
					t.Errorf("missed the %s of object %s in %s", rule, id, file)
				}
			}
			errors := 0
			for _, inFile := range findings {
				errors += len(slices.DeleteFunc(inFile, func(f check.Finding) bool { return f.Severity != check.Error }))
			}
			t.Logf("%d files: %d sure defects, %d other errors", len(findings), found, errors-found)
			if errors-found > max(2, len(findings)/10) {
				t.Errorf("too many other errors, under\n%s", draft)
			}
			if isSideOn := game[0] == "hawkthorne" || game[0] == "nuclear-blaze"; strings.Contains(draft, "\nside-on = true") != isSideOn {
				t.Errorf("the view is wrong in\n%s", draft)
			}
			if hasWarps := game[6] != "0"; strings.Contains(draft, "\n[[warps]]") != hasWarps {
				t.Errorf("the warps are wrong in\n%s", draft)
			}
		})
	}
}
