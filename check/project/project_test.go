package project_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/gridkit/gridkit/check/project"
)

const sound, leaky = "11111\n1PCE1\n11111\n", "11011\n1P0E1\n1C111\n11111\n"

func enter(t *testing.T, files map[string]string) {
	t.Helper()
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", tree); err != nil {
		t.Fatal(err)
	}
}

func outcomes(t *testing.T, opts project.Options, paths ...string) (lines []string) {
	t.Helper()
	files, err := project.Check(t.Context(), paths, opts)
	if err != nil {
		t.Fatal(err)
	}
	for file := range files {
		outcome := "failed"
		if file.Skipped {
			outcome = "skipped"
		} else if file.Err == nil {
			outcome = fmt.Sprint(file.Result.OK())
		}
		lines = append(lines, filepath.ToSlash(file.Path)+" "+outcome)
	}
	return lines
}

func TestWhatAFolderYields(t *testing.T) {
	enter(t, map[string]string{
		"gridkit.toml":        "exclude = ['drafts']\n[[levels]]\nfiles = ['rooms/*.txt']\nwall = 'X'",
		".git/a.ber":          leaky,
		"A.BER":               sound,
		"binary.cub":          "\x00\x01",
		"broken/gridkit.toml": "wal = '#'",
		"broken/a/b.ber":      sound,
		"broken/c.ber":        sound,
		"drafts/a.ber":        leaky,
		"folder.ber/.ber":     leaky,
		"lax/gridkit.toml":    "warn = ['leak']",
		"lax/a.ber":           leaky,
		"node_modules/a.ber":  leaky,
		"notes.txt":           leaky,
		"package.json":        `{"name": "game", "type": "module"}`,
		"rooms/a.txt":         "XXX\nX0X\nXXX",
	})
	want := []string{
		"A.BER true", "binary.cub failed", "broken/gridkit.toml failed", "folder.ber/.ber false", "gridkit.toml skipped",
		"lax/a.ber true", "lax/gridkit.toml skipped", "notes.txt skipped", "package.json skipped", "rooms/a.txt true",
		"missing failed", "drafts/a.ber false",
	}
	if got := outcomes(t, project.Options{}, ".", "missing", "drafts/a.ber"); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAMapNamedLikeRPGMakersIsReadByItsContent(t *testing.T) {
	enter(t, map[string]string{"Map001.json": `{"type":"map","width":3,"height":1,"tilewidth":8,"tileheight":8,
		"layers":[{"type":"tilelayer","name":"Walls","width":3,"height":1,"data":[1,0,1]}]}`})
	for _, path := range []string{".", "Map001.json"} {
		if got := outcomes(t, project.Options{}, path); !slices.Equal(got, []string{"Map001.json false"}) {
			t.Errorf("%s: got %q, want the Tiled map's leak", path, got)
		}
	}
}

func TestOrderDoesNotDependOnThreads(t *testing.T) {
	files, want := map[string]string{}, []string{}
	for i := range 200 {
		name := fmt.Sprintf("%03d.ber", i)
		files[name] = map[bool]string{true: sound, false: leaky}[i%3 == 0]
		want = append(want, fmt.Sprint(name, " ", i%3 == 0))
	}
	enter(t, files)
	for _, threads := range []int{1, 2, 7} {
		if got := outcomes(t, project.Options{Threads: threads}, "."); !slices.Equal(got, want) {
			t.Errorf("%d threads: got %q", threads, got)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	all, _ := project.Check(ctx, []string{"."}, project.Options{})
	seen := 0
	for range all {
		seen++
		cancel()
	}
	if seen != 1 {
		t.Errorf("%d files came after the context ended", seen-1)
	}
}

func ExampleCheck() {
	paths := []string{"../../examples/maps/cave.txt", "../../examples/maps/dungeon.cub"}
	files, err := project.Check(context.Background(), paths, project.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for file := range files {
		if file.Result != nil {
			fmt.Println(filepath.Base(file.Path), file.Result.OK())
		}
	}
	// Output:
	// cave.txt true
	// dungeon.cub false
}
