package puzzlefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/pack"
)

func countOf(t *testing.T, p *pack.Puzzle, distinct bool) int64 {
	t.Helper()
	tally, err := pack.Count(t.Context(), p, pack.Options{Distinct: distinct})
	if err != nil {
		t.Fatal(err)
	}
	return tally.Solutions.Int64()
}

func TestCorpusLattices(t *testing.T) {
	for line := range bytes.Lines(corpus.Read(t, "pack/lattices.jsonl")) {
		var row struct {
			Name     string
			Count    *int64
			Distinct int64
			Puzzle   json.RawMessage
		}
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		t.Run(row.Name, func(t *testing.T) {
			if row.Name == "Bedlam" || row.Name == "SolidPentominoes3x4x5" {
				corpus.Slow(t)
			}
			p := read(t, string(row.Puzzle))
			if got := countOf(t, p, true); got != row.Distinct {
				t.Errorf("%d distinct solutions, want %d", got, row.Distinct)
			}
			if row.Count == nil {
				return
			}
			if got := countOf(t, p, false); got != *row.Count {
				t.Errorf("%d solutions, want %d", got, *row.Count)
			}
		})
	}
}

func TestCorpusBurrTools(t *testing.T) {
	for _, row := range corpus.Table(t, "pack/burrtools/expected.tsv") {
		problem, _ := strconv.Atoi(row["problem"])
		file, err := Open(bytes.NewReader(corpus.Read(t, "pack/burrtools/"+row["file"])), problem)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(countOf(t, file.Puzzle, true)); got != row["assemblies"] {
			t.Errorf("%s has %s assemblies, want %s", row["file"], got, row["assemblies"])
		}
	}
}
