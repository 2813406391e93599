package formats_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/body"
	"github.com/gridkit/gridkit/level/formats"
	"github.com/gridkit/gridkit/level/internal/leveltest"
)

// loadGame loads every editor's map under a folder.
func loadGame(t testing.TB, folder string) []*level.Map {
	t.Helper()
	var maps []*level.Map
	opts := level.Options{FS: formats.Disk, Cache: new(level.Cache)}
	err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || formats.ByName(path) == "" && !formats.MayHoldLevel(path) {
			return err
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close() //nolint:errcheck // only read from
		format, content, err := formats.ByContent(file)
		if err != nil || format == level.Plain && formats.MayHoldLevel(path) {
			return err
		}
		opts.Path = path
		loaded, err := formats.Load(content, opts)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		maps = append(maps, loaded.Maps...)
		return nil
	})
	if err != nil || len(maps) == 0 {
		t.Fatalf("%s has %d maps: %v", folder, len(maps), err)
	}
	return maps
}

// TestRealGamesCanSayWhatTheirWallsAre states each game's rule as its engine has it.
func TestRealGamesCanSayWhatTheirWallsAre(t *testing.T) {
	for game, rule := range map[string]struct {
		solid, player, enter, leave string
	}{
		"tuxemon":       {solid: "class:collision*", enter: "enter_from", leave: "exit_from"},
		"manaworld":     {solid: "layer:Collision and not tile:0"},
		"hawkthorne":    {solid: "layer:collision and tile:0-25,78-129"},
		"pydew":         {solid: "layer:Border;layer:Collisions;is:object and property:collision-shape", player: "12x6"},
		"monster-tamer": {solid: "layer:Collision"},
		"stolen-crown":  {solid: "name:blocker"},
		"gdxgame":       {solid: "layer:MAP_COLLISION_LAYER", player: "11.2x8"},
		"workadventure": {solid: "property:collides", player: "16x16"},
		"phaser":        {solid: "layer:World and property:collides", player: "30x40"},
		"nuclear-blaze": {solid: "layer:Collisions and value:1"},
	} {
		t.Run(game, func(t *testing.T) {
			maps := loadGame(t, corpus.Path(t, "games/"+game))
			opts := level.Options{Solid: leveltest.Solid(t, strings.Split(rule.solid, ";")...), Enter: rule.enter, Leave: rule.leave}
			if err := opts.Player.UnmarshalText([]byte(rule.player)); err != nil {
				t.Fatal(err)
			}
			if err := level.CheckSolid(opts.Solid, maps); err != nil {
				t.Fatal(err)
			}
			walls := 0
			for _, m := range maps {
				walls += paintRealMap(t, m, opts).Walls.Count()
			}
			if walls == 0 {
				t.Error("the game has no wall")
			}
		})
	}
}

func paintRealMap(t *testing.T, m *level.Map, opts level.Options) *level.Level {
	t.Helper()
	lv, err := m.Level(opts)
	if err != nil {
		t.Fatalf("%s: %v", m.Path, err)
	}
	leveltest.Verify(t, []*level.Level{lv})
	if opts.Player.IsZero() {
		return lv
	}
	if space, err := body.NewSpace(lv, opts.Player, false); err != nil || lv.Faults != nil || space.Level.Floor.Count() == 0 {
		t.Errorf("%s: the player has no room: %v, %v", m.Path, err, lv.Faults)
	}
	return lv
}

// BenchmarkManaWorld reads the 141 maps of a real game, and finds their walls.
func BenchmarkManaWorld(b *testing.B) {
	folder := corpus.Path(b, "games/manaworld")
	opts := level.Options{Solid: leveltest.Solid(b, "layer:Collision and not tile:0")}
	for b.Loop() {
		for _, m := range loadGame(b, folder) {
			if _, err := m.Level(opts); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func TestOtherDataIsNoPlainMap(t *testing.T) {
	for _, text := range []string{`{"name": "game"}`, "{}", `<?xml version="1.0"?><project/>`} {
		_, err := formats.Read(strings.NewReader(text), level.Options{})
		leveltest.WantError(t, err, "no level")
	}
	for _, text := range []string{"<<<<\n<..<\n<<<<\n", "{{{{\n{..{\n{{{{\n"} {
		if _, err := formats.Read(strings.NewReader(text), level.Options{Wall: "<{", Floor: "."}); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
