package trial

import (
	"image/png"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/level"
)

// The generator shares no code with package check, so each is the other's oracle.
func TestEachMapBreaksItsRuleAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, opts := range []Options{{Format: level.Cub}, {Format: level.Cub, PNG: true, Seed: 1}, {Format: level.Ber}} {
		opts.Dir, opts.Rounds = defaultDir, 10
		if _, err := openFolder(opts); err != nil {
			t.Fatal(err)
		}
		for _, c := range cases(opts) {
			result, err := check.Read(t.Context(), strings.NewReader(c.Text), check.Options{
				Options:  level.Options{Path: c.Name, Open: func(path string) (io.ReadCloser, error) { return os.Open(path) }},
				Textures: ".",
			})
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			var rules []string
			for _, finding := range result.Findings {
				// A broken map may earn a warning too; a good one may not.
				if c.Good() || finding.Severity == check.Error {
					rules = append(rules, finding.Rule)
				}
			}
			if got := strings.Join(slices.Compact(rules), " "); got != c.Rule {
				t.Errorf("%s breaks %q, want %q:\n%s", c.Name, got, c.Rule, c.Text)
			}
		}
	}
}

func TestEveryUndisputedRuleHasAMap(t *testing.T) {
	for format, want := range map[level.Format]string{
		level.Cub: "bad-character bad-color duplicate-identifier empty-line leak map-not-last missing-identifier " +
			"no-map spawn-count texture-file texture-path unknown-identifier",
		level.Ber: "bad-character empty-line exit-count leak no-collectible no-map not-rectangular spawn-count unreachable",
	} {
		var rules []string
		names := map[string]bool{}
		for _, c := range cases(Options{Format: format, Rounds: 2}) {
			if names[c.Name] {
				t.Errorf("two maps are called %s", c.Name)
			}
			names[c.Name], rules = true, append(rules, c.Rule)
		}
		slices.Sort(rules)
		if got := strings.Join(slices.Compact(rules)[1:], " "); got != want {
			t.Errorf("%s: got %s", format, got)
		}
	}
}

func TestSeedChoosesTheMaps(t *testing.T) {
	generate := func(seed uint64) []Case { return cases(Options{Format: level.Ber, Rounds: 1, Seed: seed}) }
	first := generate(7)
	if !slices.Equal(first, generate(7)) || slices.Equal(first, generate(8)) {
		t.Error("the maps must depend on the seed, and on nothing else")
	}
}

func TestPNGTexturesDecode(t *testing.T) {
	data, err := textureSet{png: true}.encode(faces[0])
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(strings.NewReader(string(data)))
	if err != nil || picture.Bounds().Dx() != textureSide {
		t.Errorf("got %v", err)
	}
}
