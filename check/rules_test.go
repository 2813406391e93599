package check_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
)

// The manual's own test runs the examples; this one sees that each rule has one.
func TestEveryRuleHasAnExampleInTheManual(t *testing.T) {
	page, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	sections := map[string]string{}
	for _, section := range strings.Split(string(page), "\n### ")[1:] {
		name, text, _ := strings.Cut(section, "\n")
		sections[name] = text
	}
	for _, rule := range check.Rules() {
		if text := sections[rule.Name]; !strings.Contains(text, "```console") || !strings.Contains(text, " ["+rule.Name+"]\n") {
			t.Errorf("docs/rules.md has no section with an example of %s", rule.Name)
		}
		delete(sections, rule.Name)
	}
	for name := range sections {
		t.Errorf("docs/rules.md describes %s, which is no rule", name)
	}
}

func TestTextureFiles(t *testing.T) {
	const xpm = "/* XPM */\nstatic char *x[] = {\n/* \"not a string\" */\n\"2 2 1 1\",\n\". c #000000\",\n\"..\",\n\"..\"\n};\n"
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	opts := check.Options{Textures: filepath.Join(root, "art")}
	if err := os.MkdirAll(filepath.Join(opts.Textures, "folder.xpm"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ path, content, want string }{
		{"good.xpm", xpm, ""},
		{"./no_ending", xpm, ""},
		{"../art/good.png", picture.String(), ""},
		{"../outside.xpm", xpm, "outside the texture folder"},
		{"missing.xpm", "", "does not exist"},
		{"folder.xpm", "", "it is a folder"},
		{"words.xpm", "hello", "neither XPM nor PNG"},
		{"cut.png", picture.String()[:45], "damaged"},
		{"cut.xpm", xpm[:len(xpm)-9], "cut short"},
		{"narrow.xpm", strings.Replace(xpm, `".."`, `"."`, 1), "row 1 of its pixels is too short"},
		{"sizes.xpm", strings.Replace(xpm, "2 2 1 1", "2 0 1", 1), "its first string"},
	} {
		if test.content != "" {
			if err := os.WriteFile(filepath.Join(opts.Textures, test.path), []byte(test.content), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		header := strings.NewReplacer("n.xpm", test.path, "s.xpm", "good.xpm", "w.xpm", "good.xpm", "e.xpm", "good.xpm").Replace(cubHeader)
		got := ""
		for _, f := range read(t, header+"111\n1N1\n111", opts).Findings {
			got += f.Message
		}
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s: got %q, want %q", test.path, got, test.want)
		}
	}
}

func TestStudentsMapsGetTheirExpectedVerdicts(t *testing.T) {
	for _, row := range corpus.Table(t, "levels/42/expected.tsv") {
		opts := check.Options{Options: level.Options{Path: row["path"]}}
		result := read(t, string(corpus.Read(t, "levels/42/"+row["path"])), opts)
		if result.OK() != (row["expected"] == "valid") {
			t.Errorf("%s: OK is %t, but it is %s", row["path"], result.OK(), row["expected"])
		}
		if strings.HasPrefix(row["first_reason"], "open") && len(ofRule(result, "leak")) == 0 {
			t.Errorf("%s: no leak was found", row["path"])
		}
	}
}

func TestTheClassicMapIsSealed(t *testing.T) {
	if result := read(t, string(corpus.Read(t, "classic/map.txt")), check.Options{}); len(result.Findings) > 0 {
		t.Errorf("got %+v", result.Findings)
	}
}
