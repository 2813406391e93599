package tiled

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"os"
	"regexp"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// TestCorpus compares maps that Tiled saved with the counts of another decoder.
func TestCorpus(t *testing.T) {
	layerFacts := regexp.MustCompile(`; ([^;]+) (cells=\d+ nonzero=(\d+) flagged=\d+ gidsum=\d+)`)
	compared := 0
	for _, row := range corpus.Table(t, "levels/decoded.tsv") {
		for _, want := range layerFacts.FindAllStringSubmatch(row["facts"], -1) {
			name, text := "levels/"+row["path"], corpus.Read(t, "levels/"+row["path"])
			opts := level.Options{
				Path: corpus.Path(t, name), Solid: []level.Selector{{Layer: want[1]}},
				Open: func(path string) (io.ReadCloser, error) { return os.Open(path) },
			}
			levels, err := Read(bytes.NewReader(text), opts)
			if err != nil || !Sniff(text) {
				t.Fatalf("%s: not read: %v", name, err)
			}
			if got := factsOf(t, text, opts); got != want[2] || fmt.Sprint(levels[0].Walls.Count()) != want[3] {
				t.Errorf("%s, %s: got %s and %d walls, want %s", name, want[1], got, levels[0].Walls.Count(), want[2])
			}
			compared++
		}
	}
	if compared == 0 {
		t.Error("the table has no Tiled layer")
	}
}

// factsOf counts the raw values of the layer that opts selects.
func factsOf(t *testing.T, text []byte, opts level.Options) string {
	source, err := editor.ReadSource(bytes.NewReader(text), opts)
	if err != nil {
		t.Fatal(err)
	}
	m, err := load(source, editor.NewBudget(opts))
	if err != nil {
		t.Fatal(err)
	}
	var cells, nonzero, flagged, sum int
	count := func(_ image.Point, gid uint32) {
		nonzero, sum = nonzero+1, sum+int(gid&gidMask)
		if gid > gidMask {
			flagged++
		}
	}
	for _, l := range m.leaves {
		for _, c := range l.Chunks {
			if l.Name.Value != opts.Solid[0].Layer {
				continue
			}
			cells += c.Width * c.Height
			if _, err := m.unpacker.scan(c.Data, l.Compression, editor.NewCursor(l.area(c), count)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return fmt.Sprintf("cells=%d nonzero=%d flagged=%d gidsum=%d", cells, nonzero, flagged, sum)
}
