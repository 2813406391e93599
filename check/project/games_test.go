package project_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/corpus"
)

func gameConfig(t *testing.T, game string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "games", game+".toml"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// brokenWarps checks a folder of the corpus. It returns the severity of each
// finding about a warp, under "FILE OBJECT RULE".
func brokenWarps(t *testing.T, folder, config string) (map[string]check.Severity, report) {
	t.Helper()
	r := checkWith(t, project.Options{FS: os.DirFS(corpus.Path(t, folder)), ConfigText: []byte(config)}, ".")
	if len(r.errors) > 0 {
		t.Errorf("%s: %.500q", folder, r.errors)
	}
	broken := map[string]check.Severity{}
	for i, f := range r.findings {
		if f.Rule != "warp-target" && f.Rule != "warp-landing" {
			continue
		}
		id := f.Object
		for object := range f.Level.Map.Objects() {
			if id == "" && object.Place == f.Place {
				id = fmt.Sprintf("@%g,%g", object.Position.X, object.Position.Y)
			}
		}
		broken[filepath.ToSlash(r.paths[i])+" "+id+" "+f.Rule] = f.Severity
	}
	return broken, r
}

func TestRealGamesShowTheirDefectsAndNoOthers(t *testing.T) {
	defects := corpus.Table(t, "games/defects.tsv")
	for _, game := range corpus.Table(t, "games/games.tsv") {
		name := game["folder"]
		broken, r := brokenWarps(t, "games/"+name, gameConfig(t, name))
		if errors := slices.DeleteFunc(r.lines(), func(line string) bool {
			return !strings.Contains(line, ": error ") || strings.Contains(line, ": error warp-")
		}); len(errors) > 0 {
			t.Errorf("%s has other errors: %q", name, errors)
		}
		for _, defect := range defects {
			if defect["game"] != name {
				continue
			}
			key := defect["file"] + " " + defect["object_id"] + " " + defect["rule"]
			if defect["certainty"] == "sure" && broken[key] != check.Error {
				t.Errorf("%s: %s is no error", name, key)
			}
			delete(broken, key)
		}
		if len(broken) > 0 {
			t.Errorf("%s has false findings: %v", name, broken)
		}
		warps := slices.DeleteFunc(slices.Clone(r.world.Links), func(l *check.Link) bool { return l.Seam })
		if got := fmt.Sprint(len(warps)); got != game["warps"] && game["warps"] != "0" {
			t.Errorf("%s has %s warps, want %s", name, got, game["warps"])
		}
	}
}

func TestWarpsThatWereMendedFireBeforeAndNotAfter(t *testing.T) {
	const manaworld = "solid = 'layer:Collision and not tile:0'\n[[warps]]\nobjects = 'class:warp'\nmap = 'dest_map'\n"
	const hawkthorne = "solid = []\nside-on = true\n[[warps]]\nobjects = 'class:door'\nmap = 'level'\nplace = 'to'"
	const tuxemon = "solid = 'class:collision*'\n[[warps]]\nobjects = 'class:event'\ntext = 'act*'\npattern = 'teleport {map},{x},{y}{*}'"
	configs := map[string]string{
		"tuxemon-5b66fbeb": tuxemon, "tuxemon-708cde2c": strings.Replace(tuxemon, "teleport", "transition_teleport", 1), "hawkthorne": hawkthorne,
		"manaworld-28b7275f": manaworld + "x = 'dest_tile_x'\ny = 'dest_tile_y'",
		"manaworld-9f97dc7a": manaworld + "x = 'dest_x'\ny = 'dest_y'\nunits = 'pixels'",
	}
	for _, pair := range corpus.Table(t, "games/history/pairs.tsv") {
		if pair["rule"] == "missing-wall" {
			continue
		}
		for _, when := range []string{"before", "after"} {
			broken, _ := brokenWarps(t, path.Join("games/history", pair["folder"], when), configs[pair["game"]]+configs[pair["folder"]])
			subject := pair["file"] + " " + pair["object_id"]
			if when == "after" {
				subject = strings.Replace(subject, "@696,289", "@696,288", 1) // that commit also moved the door
			}
			fires := broken[subject+" warp-target"]+broken[subject+" warp-landing"] != check.Off
			if fires != (when == "before") || fires && broken[subject+" "+pair["rule"]] == check.Off {
				t.Errorf("%s, %s: got %v", pair["folder"], when, broken)
			}
		}
	}
}

func TestRPGMakerGamesAreSoundUntilATransferIsBroken(t *testing.T) {
	for _, row := range corpus.Table(t, "rpgmaker/mutations.tsv") {
		folder := corpus.Path(t, "rpgmaker/"+row["game"])
		texts, edited := files{}, ""
		paths, _ := doublestar.Glob(os.DirFS(folder), "**/*.json") // the pattern is valid
		for _, name := range paths {
			texts[name] = string(corpus.Read(t, path.Join("rpgmaker", row["game"], name)))
			if path.Base(name) == row["file"] {
				edited = name
			}
		}
		if row["rule"] == "warp-target" {
			if r := checkFiles(t, texts); len(r.findings)+len(r.errors) > 0 {
				t.Errorf("%s as it stands: %q", row["game"], r.lines())
			}
		}
		texts[edited] = strings.Replace(texts[edited], "[0,"+row["old_map_x_y"]+",", "[0,"+row["new_map_x_y"]+",", 1)
		want := map[bool]check.Severity{true: check.Warning, false: check.Error}[row["detail"] == "inside a wall"]
		r := checkFiles(t, texts, edited)
		if len(r.findings) != 1 || r.findings[0].Rule != row["rule"] || r.findings[0].Severity != want || r.findings[0].Object != row["event"] {
			t.Errorf("%v: got %q", row, r.lines())
		}
	}
}
