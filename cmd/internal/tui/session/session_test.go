package session

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The fixtures in testdata are never edited: every later version must open them.
func version1() string { return string(must(os.ReadFile("testdata/version1.json"))) }

func storeOf(t *testing.T, text string) *Store {
	path := filepath.Join(t.TempDir(), "save.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return &Store{Path: path}
}

// begun returns a game after its first click.
func begun(t *testing.T, settings Settings) *Session {
	s := must(New(settings))
	must(s.Begin(must(settings.Deal(t.Context(), image.Pt(3, 3)))))
	return s
}

func TestVersion1Opens(t *testing.T) {
	s, notice := storeOf(t, version1()).Load()
	if s == nil {
		t.Fatal(notice)
	}
	want := Settings{
		Spec: mines.Spec{Size: image.Pt(5, 4), Mines: 3, Neighbors: grid.Four().Wrapped()},
		Rule: NoGuess, Difficulty: mines.Single, Seed: 1<<64 - 1,
	}
	if !reflect.DeepEqual(s.Settings, want) || s.Cursor != image.Pt(1, 3) || s.Elapsed != 83250*time.Millisecond || s.Hints != 2 || s.Undos != 1 {
		t.Errorf("got %+v", s)
	}
	if got := s.Game.View().String(); got != "F1011\n11000\n1?110\n??1F1\n" {
		t.Errorf("the position is\n%s", got)
	}
}

func TestSaveAndLoad(t *testing.T) {
	flagged := must(New(Settings{Spec: mines.Beginner(), Rule: Safe}))
	must(flagged.Game.Flag(image.Pt(1, 2)))
	lopsided := mines.Spec{Size: image.Pt(7, 5), Mines: 6, Neighbors: must(grid.ParseNeighborhood("1,0 -2,1"))}
	for name, s := range map[string]*Session{
		"before the deal": flagged,
		"own offsets":     begun(t, Settings{Spec: lopsided, Rule: Opening, Seed: 9}),
		"given":           must(OnBoard(must(mines.Deal(mines.Expert(), mines.DealOptions{})), 4)),
	} {
		store := &Store{Path: filepath.Join(t.TempDir(), "new folder", "저장.json")}
		if err := store.Save(s); err != nil {
			t.Fatal(err)
		}
		loaded, notice := store.Load()
		if loaded == nil || !reflect.DeepEqual(loaded.record(), s.record()) || loaded.Game.View().String() != s.Game.View().String() {
			t.Errorf("%s: the game changed; %s", name, notice)
		}
	}
}

func TestResumedGameKeepsItsFirstClickSafe(t *testing.T) {
	s := must(decode([]byte(version1())))
	for len(s.Game.Moves()) > 0 {
		s.Game.Undo()
	}
	if s.Game.Board() != nil {
		t.Error("the board is not dealt again after the first click is undone")
	}
}

func TestDamagedSavesAreSetAside(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(version1(), from, to, 1) }
	store := storeOf(t, "")
	for i, test := range [][2]string{
		{"", "empty"},
		{"\x00\x00\x00\x00", "binary"},
		{version1()[:100], "cut short"},
		{"{}", "no version"},
		{edit(`"width": 5`, `"width": "5"`), "width"},
		{edit(`"mines": 3`, `"mines": 4`), "stated size and mines"},
		{edit(`"4"`, `"queen"`), "not a neighbourhood"},
		{edit("no-guess", "lucky"), "not a rule"},
		{edit("single", "hard"), "kind of reasoning"},
		{edit("*....", "*..x."), "the board"},
		{edit("flag 0,0", "flag 9,9"), "move 2: cell 9,9 is off"},
		{edit("flag 0,0", "open 0,1"), "move 2: open 0,1 does nothing"},
		{edit("flag 0,0", "flag"), "not a move"},
		{edit(`"board"`, `"lost"`), "before the board is dealt"},
		{edit(`"y": 3`, `"y": 4`), "cursor"},
		{edit("83250", "-1"), "out of range"},
		{`{"version":1,"width":30000,"height":30000,"neighbors":"8","rule":"safe"}`, "at most 1048576 cells"},
	} {
		if err := os.WriteFile(store.Path, []byte(test[0]), 0o600); err != nil {
			t.Fatal(err)
		}
		s, notice := store.Load()
		aside := fmt.Sprintf("%s.damaged-%d", store.Path, i+1)
		if s != nil || !strings.Contains(notice, test[1]) || !strings.Contains(notice, aside) {
			t.Fatalf("the notice %q lacks %q or %q", notice, test[1], aside)
		}
		if string(must(os.ReadFile(aside))) != test[0] {
			t.Errorf("%s is not the damaged save", aside)
		}
	}
}

func TestNewerSaveIsNeverOverwritten(t *testing.T) {
	const newer = `{"version":2,"board":{"some":"other shape"}}`
	game := begun(t, Settings{Spec: mines.Beginner(), Rule: Safe})
	store := storeOf(t, newer)
	path := store.Path
	if err := store.Save(game); err == nil {
		t.Error("a save that appeared in play gave no error")
	}
	if s, notice := store.Load(); s != nil || !strings.Contains(notice, "newer version") {
		t.Errorf("the notice is %q", notice)
	}
	if err := store.Save(game); err != nil || string(must(os.ReadFile(path))) != newer {
		t.Errorf("the newer save changed, or the player was told twice: %v", err)
	}
}

func TestFolderIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	_, notice := (&Store{Path: dir}).Load()
	if _, err := os.Stat(dir); err != nil || !strings.Contains(notice, "will not be saved") {
		t.Errorf("%q, %v", notice, err)
	}
}

func TestChoose(t *testing.T) {
	expert := Settings{Spec: mines.Expert(), Rule: Opening, Seed: 1}
	saved, over := begun(t, expert), begun(t, expert)
	for mine := range over.Game.Board().Mines.All() {
		must(over.Game.Open(mine))
	}
	expert.Seed = 2
	beginner, alike := must(New(Settings{Spec: mines.Beginner(), Rule: Safe})), must(New(expert))
	for _, test := range []struct {
		name          string
		saved, wanted *Session
		wish          Wish
		resumes       bool
		mines         int
		notice        string
	}{
		{"nothing saved", nil, beginner, Wish{}, false, 10, ""},
		{"no flags", saved, beginner, Wish{}, true, 99, "resumed"},
		{"the same flags", saved, alike, Wish{Kind: true}, true, 99, "resumed"},
		{"another seed", saved, alike, Wish{Kind: true, Seed: true}, false, 99, "quit now"},
		{"another kind", saved, beginner, Wish{Kind: true}, false, 10, "quit now"},
		{"a fresh game keeps the settings", saved, beginner, Wish{Fresh: true}, false, 99, "quit now"},
		{"so does the next game", over, beginner, Wish{}, false, 99, ""},
	} {
		s, notice := Choose(test.saved, test.wanted, test.wish)
		if (s == test.saved) != test.resumes || s.Settings.Mines != test.mines || !strings.Contains(notice, test.notice) || (notice == "") != (test.notice == "") {
			t.Errorf("%s: got %+v and %q", test.name, s.Settings, notice)
		}
	}
}

// FuzzDecode checks that whatever opens can be saved and opened again.
func FuzzDecode(f *testing.F) {
	f.Add(version1())
	f.Add(`{"version":1,"width":2,"height":1,"mines":1,"neighbors":"hex","rule":"given","board":["*."],"moves":["open 0,0"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := decode([]byte(text))
		if err != nil {
			return
		}
		again, err := decode(must(json.Marshal(s.record())))
		if err != nil || !reflect.DeepEqual(again.record(), s.record()) {
			t.Fatalf("the game changed: %v", err)
		}
	})
}
