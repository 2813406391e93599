package app

import (
	"bytes"
	"errors"
	"image"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
)

// minesFixture returns a save. The fixtures are never edited: every later version
// must open them.
func minesFixture(t testing.TB, version string) string {
	text, err := os.ReadFile("testdata/mines_save_version" + version + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func parsedSave(t testing.TB, text string) *MinesGame {
	t.Helper()
	game, err := ParseMinesSave([]byte(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return game
}

func saveText(t testing.TB, game *MinesGame) string {
	var text strings.Builder
	if err := game.Save().Write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestMinesSavesOfEveryVersionOpen(t *testing.T) {
	settings := MinesSettings{
		Spec: mines.Spec{Size: image.Pt(5, 4), Mines: 3, Neighbors: grid.Four().Wrapped()},
		Rule: MinesNoGuess, Difficulty: mines.Single, Seed: 1<<64 - 1,
	}
	for version, help := range map[string]MinesHelp{"1": {Hints: 2, Undos: 1}, "2": {Hints: 2, Undos: 1, Odds: true}} {
		game := parsedSave(t, minesFixture(t, version))
		for range 2 { // and again, as this version saves it
			if !reflect.DeepEqual(game.Settings, settings) || game.Cursor != image.Pt(1, 3) || game.Elapsed() != 83250*time.Millisecond || game.Help() != help {
				t.Errorf("version %s: got %+v", version, game)
			}
			if got := game.View().String(); got != "F1011\n11000\n1?110\n??1F1\n" {
				t.Errorf("version %s: the position is\n%s", version, got)
			}
			if r, err := game.Replay(); err != nil || r.Untimed != (version == "1") {
				t.Errorf("version %s: the replay is %+v (%v)", version, r, err)
			}
			game = parsedSave(t, saveText(t, game))
		}
	}
	if text := minesFixture(t, "2"); saveText(t, parsedSave(t, text)) != text {
		t.Error("a save changes when it is written again")
	}
}

func TestMinesResumedGameKeepsItsFirstClickSafe(t *testing.T) {
	game := parsedSave(t, minesFixture(t, "1"))
	for !game.Undo().Empty() {
		if game.Running() && game.Elapsed() != 83250*time.Millisecond {
			t.Fatalf("undo has set the clock to %v", game.Elapsed())
		}
	}
	if game.Board() != nil {
		t.Error("the board is not dealt again after the first click is undone")
	}
}

func TestMinesDamagedSavesNameTheirFault(t *testing.T) {
	edit := func(version, from, to string) string { return strings.Replace(minesFixture(t, version), from, to, 1) }
	for _, test := range [][2]string{
		{"", "empty"},
		{minesFixture(t, "1")[:100], "cut short"},
		{"{}", "no version"},
		{`{"version":3,"board":{}}`, "newer version"},
		{edit("1", `"width": 5`, `"width": "5"`), "width"},
		{edit("1", `"mines": 3`, `"mines": 4`), "stated size and mines"},
		{edit("1", `"4"`, `"queen"`), "not a neighbourhood"},
		{edit("1", "no-guess", "lucky"), `unknown rule "lucky"`},
		{edit("1", `"rule"`, `"ruled"`), "no rule"},
		{edit("1", "single", "hard"), "kind of reasoning"},
		{edit("1", "*....", "*..x."), "the board"},
		{edit("1", "flag 0,0", "flag 9,9"), "move 2: cell 9,9 is off"},
		{edit("1", "flag 0,0", "open 0,1"), "move 2: open 0,1 does nothing"},
		{edit("1", "flag 0,0", "flag"), "not a move"},
		{edit("1", `"board"`, `"lost"`), "before the board is dealt"},
		{edit("1", `"y": 3`, `"y": 4`), "cursor"},
		{edit("1", "83250", "-1"), "out of range"},
		{edit("2", "2.500", "0.500"), "event 3"},
		{edit("2", "2.500 flag", "2.500 kick"), "not an action"},
		{edit("2", `"y": 1`, `"y": 0`), "is a mine"},
		{`{"version":1,"width":30000,"height":30000,"neighbors":"8","rule":"safe"}`, "at most 1048576 cells"},
	} {
		if _, err := ParseMinesSave([]byte(test[0])); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("got %v, want %q", err, test[1])
		}
	}
}

// A front end that sends the save with each turn plays the same game as one that
// keeps it in memory.
func TestMinesTurnsAgreeWithAGameInMemory(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	actions := strings.Fields("open open flag chord undo look")
	for seed := range uint64(20) {
		game, err := NewMinesGame(MinesSettings{Spec: mines.Spec{Size: image.Pt(5, 4), Mines: 3}, Rule: MinesSafe, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		for range 30 {
			passed := time.Duration(rng.IntN(2000)) * time.Millisecond
			turn := MinesTurn{Game: game.Save(), Action: actions[rng.IntN(len(actions))], At: image.Pt(rng.IntN(5), rng.IntN(4)), Clock: game.Elapsed() + passed}
			result, err := MinesPlay(t.Context(), turn)
			if err != nil {
				t.Fatal(err)
			}
			game.Advance(passed)
			switch turn.Action {
			case "undo":
				game.Undo()
			case "open", "flag", "chord":
				game.Cursor = turn.At
				_, err = game.Click(t.Context(), mines.Move{Action: mines.Action(turn.Action), At: turn.At})
			}
			if got, want := saveText(t, result.Game), saveText(t, game); err != nil || got != want {
				t.Fatalf("after %s: got\n%swant\n%s%v", turn.Action, got, want, err)
			}
			if over := game.State() != mines.Playing; over != (result.Figures != nil) || over && result.Figures.Duration != game.Elapsed() {
				t.Fatalf("a game that is %s has the figures %+v", game.State(), result.Figures)
			}
		}
	}
}

func TestMinesInputTellsEachKindOfFile(t *testing.T) {
	var evf bytes.Buffer
	r, err := parsedSave(t, `{"version":1,"width":3,"height":1,"mines":1,"neighbors":"8","rule":"given","board":["*.."],"moves":["open 1,0"]}`).Replay()
	if err := errors.Join(err, replay.Write(&evf, r, replay.EVF)); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"*..\n":                    "board",
		"\x03\x01\x00\x01\x00\x00": "board",
		"?1?\n":                    "position",
		"3x1x1\nH1H\n":             "position total",
		evf.String():               "board replay",
		minesFixture(t, "1"):       "board replay game",
	} {
		file, err := MinesInput{Reader: strings.NewReader(text)}.Read()
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		has := map[string]bool{"board": file.Board != nil, "replay": file.Replay != nil, "game": file.Game != nil, "position": file.Position != nil, "total": file.HasTotal}
		for part, present := range has {
			if present != strings.Contains(want, part) {
				t.Errorf("%q: got %v, want %s", text, has, want)
			}
		}
	}
}

func TestMinesReplayStartsWhereACellOpened(t *testing.T) {
	// The first left click is on a flag.
	const text = "Width: 4\nHeight: 1\nBoard:\n00*0\n0 rc 1 1\n0 rr 1 1\n0 lc 1 1\n0 lr 1 1\n0 lc 4 1\n0 lr 4 1\n"
	board, err := MinesInput{Reader: strings.NewReader(text)}.Board()
	if err != nil || *board.Start != image.Pt(3, 0) {
		t.Errorf("got %+v, %v", board, err)
	}
}

func TestMinesInputCallsNoUnknownFileADamagedMBF(t *testing.T) {
	const unknown = "MVR\x00\x01\x02\x03\x04"
	for name, want := range map[string]string{"game.mvr": "at byte 0", "game.avf": "AVF replay, byte 5", "board.mbf": "not an MBF board"} {
		_, err := MinesInput{Name: name, Reader: strings.NewReader(unknown)}.Board()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestMinesReviewAllKeepsOrderAndHoldsFewGames(t *testing.T) {
	const games, threads = 200, 2
	text := minesFixture(t, "2")
	var opened atomic.Int64
	sources := func(yield func(MinesSource) bool) {
		for i := range games {
			open := func() (io.ReadCloser, error) {
				opened.Add(1)
				return io.NopCloser(strings.NewReader(text)), nil
			}
			if !yield(MinesSource{Name: strings.Repeat("x", i), Open: open}) {
				return
			}
		}
	}
	done := 0
	for game := range MinesReviewAll(t.Context(), sources, coach.Options{}, threads) {
		if ahead := int(opened.Load()) - done; game.Err != nil || len(game.Name) != done || ahead > 4*threads {
			t.Fatalf("game %d came as number %d, with %d in hand: %v", len(game.Name), done, ahead, game.Err)
		}
		done++
	}
	if done != games {
		t.Errorf("%d games of %d were reviewed", done, games)
	}
}

// FuzzMinesSave checks that whatever opens can be saved and opened again.
func FuzzMinesSave(f *testing.F) {
	f.Add(minesFixture(f, "1"))
	f.Add(minesFixture(f, "2"))
	f.Add(`{"version":1,"width":2,"height":1,"mines":1,"neighbors":"hex","rule":"given","board":["*."],"moves":["open 0,0"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		game, err := ParseMinesSave([]byte(text))
		if err != nil {
			return
		}
		if saved := saveText(t, game); saveText(t, parsedSave(t, saved)) != saved {
			t.Fatal("the game changed")
		}
	})
}
