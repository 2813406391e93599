package tiled_test

import (
	"bytes"
	"fmt"
	"regexp"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

// TestCorpus compares maps that Tiled saved with the counts of another decoder.
func TestCorpus(t *testing.T) {
	layerFacts := regexp.MustCompile(`; ([^;]+) cells=\d+ nonzero=(\d+) flagged=\d+ gidsum=(\d+)`)
	compared := 0
	for _, row := range corpus.Table(t, "levels/decoded.tsv") {
		for _, want := range layerFacts.FindAllStringSubmatch(row["facts"], -1) {
			name, text := "levels/"+row["path"], corpus.Read(t, "levels/"+row["path"])
			opts := level.Options{
				Path: corpus.Path(t, name), Solid: []level.Selector{{Layer: want[1]}},
				FS: formats.Disk,
			}
			levels, err := readAs(bytes.NewReader(text), opts)
			if err != nil || !tiled.Sniff(text) {
				t.Fatalf("%s: not read: %v", name, err)
			}
			if got := factsOf(levels[0].Map, want[1]); got != want[2]+" "+want[3] || fmt.Sprint(levels[0].Walls.Count()) != want[2] {
				t.Errorf("%s, %s: got %s and %d walls, want %s", name, want[1], got, levels[0].Walls.Count(), want[2:])
			}
			compared++
		}
	}
	if compared == 0 {
		t.Error("the table has no Tiled layer")
	}
}

// factsOf counts the tiles of a layer, and sums their global IDs.
func factsOf(m *level.Map, name string) string {
	nonzero, sum := 0, 0
	for _, layer := range m.Layers {
		if layer.Name == name && layer.Tiles != nil {
			for run, use := range layer.Tiles.Runs() {
				nonzero += run.Dx()
				sum += run.Dx() * layer.Tiles.Uses()[use].Value
			}
		}
	}
	return fmt.Sprint(nonzero, sum)
}
