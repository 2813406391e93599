package store

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/mines"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "save.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func contents(path string) string { return string(must(os.ReadFile(path))) }

func open(t *testing.T, game *app.MinesGame, cell image.Point) {
	must(game.Click(t.Context(), mines.Move{Action: mines.ActionOpen, At: cell}))
}

// begun returns an expert game after its first click.
func begun(t *testing.T, seed uint64) *app.MinesGame {
	game := must(app.NewMinesGame(app.MinesSettings{Spec: mines.Expert(), Rule: app.MinesOpening, Seed: seed}))
	open(t, game, image.Pt(3, 3))
	return game
}

func load(t *testing.T, s *Store) *app.MinesGame {
	game, notice, err := s.Load()
	if notice != "" || err != nil {
		t.Fatalf("%s: %q, %v", s.Path, notice, err)
	}
	return game
}

func TestSaveMakesItsFolderAndLoads(t *testing.T) {
	s := &Store{Path: filepath.Join(t.TempDir(), "new folder", "저장.json")}
	for seed := range uint64(2) {
		if err := s.Save(begun(t, seed)); err != nil {
			t.Fatal(err)
		}
	}
	files := must(os.ReadDir(filepath.Dir(s.Path)))
	if game := load(t, &Store{Path: s.Path}); game.Settings.Seed != 1 || len(files) != 1 {
		t.Errorf("seed %d is saved, among %v", game.Settings.Seed, files)
	}
}

func TestRunsThatSaveAtOnceLoseNoGame(t *testing.T) {
	path := fileWith(t, "")
	stores := make([]*Store, 4)
	for i := range stores {
		stores[i] = &Store{Path: path}
		load(t, stores[i])
	}
	var runs sync.WaitGroup
	for i, s := range stores {
		runs.Go(func() {
			for range 2 {
				if err := s.Save(begun(t, uint64(i))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	runs.Wait()
	for i, s := range stores {
		if game := load(t, &Store{Path: s.Path}); game.Settings.Seed != uint64(i) {
			t.Errorf("%s holds game %d, not %d", s.Path, game.Settings.Seed, i)
		}
	}
	if files := must(os.ReadDir(filepath.Dir(path))); len(files) != len(stores) {
		t.Errorf("the files are %v", files)
	}
}

func TestDamagedSavesAreSetAside(t *testing.T) {
	s := &Store{Path: fileWith(t, "")}
	for i, text := range []string{"\x00\x00\x00\x00", `{"version":1,"wid`, "{}"} {
		if err := os.WriteFile(s.Path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		game, notice, err := s.Load()
		aside := fmt.Sprintf("%s.damaged-%d", s.Path, i+1)
		if game != nil || err != nil || !strings.Contains(notice, aside) || contents(aside) != text {
			t.Errorf("%q: %q, %v", text, notice, err)
		}
	}
}

func TestNamedFileThatIsNoSaveIsRefused(t *testing.T) {
	for _, text := range []string{"my thesis", `{"name":"package","version":"1.0"}`, `{"version":1}`, `{"version":7,"notes":[]}`} {
		s := &Store{Path: fileWith(t, text), Named: true}
		if _, _, err := s.Load(); err == nil || contents(s.Path) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestNewerSaveIsNeverOverwritten(t *testing.T) {
	const newer = `{"version":99,"board":{"some":"other shape"}}`
	path := fileWith(t, newer)
	if err := (&Store{Path: path}).Save(begun(t, 0)); err != nil || contents(path) != newer {
		t.Errorf("a save that appeared in play changed: %v", err)
	}
	s := &Store{Path: path}
	if _, notice, _ := s.Load(); !strings.Contains(notice, "newer version") {
		t.Errorf("the notice is %q", notice)
	}
	if err := s.Save(begun(t, 0)); err != nil || contents(path) != newer {
		t.Errorf("the newer save changed: %v", err)
	}
}

func TestFolderIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	_, notice, _ := (&Store{Path: dir}).Load()
	if _, err := os.Stat(dir); err != nil || !strings.Contains(notice, "will not be saved") {
		t.Errorf("%q, %v", notice, err)
	}
}

// won returns a game of the kind "3x1/1 8 safe" that took so long.
func won(t *testing.T, d time.Duration) *app.MinesGame {
	game := must(app.NewMinesGame(app.MinesSettings{Spec: mines.Spec{Size: image.Pt(3, 1), Mines: 1}, Rule: app.MinesSafe}))
	open(t, game, image.Pt(1, 0))
	game.Advance(d)
	for _, cell := range []image.Point{{0, 0}, {2, 0}} {
		if !game.Board().Mines.At(cell) {
			open(t, game, cell)
		}
	}
	return game
}

// The fixture is never edited: every later version must open it.
func TestBestTimesOfVersion1(t *testing.T) {
	s := &Store{BestPath: fileWith(t, contents("testdata/best_version1.json"))}
	for _, test := range []struct {
		took time.Duration
		want Best
	}{
		{5 * time.Second, Best{Time: 4210 * time.Millisecond, Exists: true}},
		{4 * time.Second, Best{Time: 4210 * time.Millisecond, Exists: true, Beaten: true}},
		{4 * time.Second, Best{Time: 4 * time.Second, Exists: true}},
	} {
		if got := must(s.Record(won(t, test.took))); got != test.want {
			t.Errorf("after %v: got %+v, want %+v", test.took, got, test.want)
		}
	}
	if !strings.Contains(contents(s.BestPath), "251003") {
		t.Error("another kind's time is lost")
	}
}

func TestUnreadableBestTimesAreLeftAlone(t *testing.T) {
	for _, text := range []string{"{", `{"version":2,"milliseconds":{}}`} {
		s := &Store{BestPath: fileWith(t, text)}
		if _, err := s.Record(won(t, time.Second)); err == nil || contents(s.BestPath) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestChoose(t *testing.T) {
	saved, over := begun(t, 1), begun(t, 1)
	for mine := range over.Board().Mines.All() {
		open(t, over, mine)
	}
	beginner := must(app.NewMinesGame(app.MinesSettings{Spec: mines.Beginner(), Rule: app.MinesSafe}))
	alike := must(app.NewMinesGame(saved.Settings.Next()))
	for _, test := range []struct {
		name          string
		saved, wanted *app.MinesGame
		request       Request
		resumes       bool
		mines         int
		notice        string
	}{
		{"nothing saved", nil, beginner, Request{}, false, 10, ""},
		{"no flags", saved, beginner, Request{}, true, 99, "resumed"},
		{"the same flags", saved, alike, Request{Kind: true}, true, 99, "resumed"},
		{"another seed", saved, alike, Request{Kind: true, Seed: true}, false, 99, "quit now"},
		{"another kind", saved, beginner, Request{Kind: true}, false, 10, "quit now"},
		{"a fresh game keeps the settings", saved, beginner, Request{Fresh: true}, false, 99, "quit now"},
		{"so does the next game", over, beginner, Request{}, false, 99, ""},
	} {
		game, notice := Choose(test.saved, test.wanted, test.request)
		if (game == test.saved) != test.resumes || game.Settings.Mines != test.mines || !strings.Contains(notice, test.notice) || (notice == "") != (test.notice == "") {
			t.Errorf("%s: got %+v and %q", test.name, game.Settings, notice)
		}
	}
}
