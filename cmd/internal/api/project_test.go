package api

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/corpus"
)

const worldConfig = `solid = ["layer:Walls"]
[world]
start = "village.tmx"
goal = "crown"
[[warps]]
objects = "class:warp"
map = "dest_map"
x = "dest_x"
y = "dest_y"
[[locks]]
doors = "class:door"
keys = "class:key"
spent = true
`

// dropFolder returns a folder's files as the page sends them, under the name "game".
func dropFolder(t *testing.T, dir string) []upload {
	var files []upload
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, newUpload("game/"+name, must(os.ReadFile(filepath.Join(dir, name)))))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// wantAsOnDisk compares the answer for a dropped folder with the check of the folder
// itself. The files that the answer calls unused must make no difference.
func wantAsOnDisk(t *testing.T, dir string) response {
	t.Helper()
	var want []string
	request := app.CheckRequest{Paths: []string{dir}}
	request.Check.MaxFindings = maxFindings
	summary := must(app.Check(t.Context(), request, func(file project.File) error {
		if file.Result != nil {
			for _, finding := range file.Result.Findings {
				want = append(want, finding.Rule+" "+finding.Fingerprint)
			}
		}
		return nil
	}))

	files := dropFolder(t, dir)
	var got response
	for range 2 {
		got = post(t, "project", object{"files": files}).want("verdict", fmt.Sprintf("%q", summary.Verdict())).
			want("errors", fmt.Sprint(summary.Errors)).want("warnings", fmt.Sprint(summary.Warnings)).
			want("known", fmt.Sprint(summary.Known)).want("failures.#", fmt.Sprint(summary.Failed)).
			want("findings.#", fmt.Sprint(len(want)))
		for i, finding := range want {
			at := func(field string) any { return got.at(fmt.Sprintf("findings.%d.%s", i, field)) }
			if fmt.Sprint(at("rule"), " ", at("fingerprint")) != finding {
				t.Fatalf("finding %d is %v, want %s", i, at("message"), finding)
			}
		}
		unused, _ := got.at("unused").([]any)
		files = slices.DeleteFunc(files, func(file upload) bool { return slices.Contains(unused, any(file.Path)) })
	}
	return got
}

func TestProjectIsJudgedAsOnDisk(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS(examplePath("world"))))
	must(0, os.WriteFile(filepath.Join(dir, project.ConfigName), []byte(worldConfig), 0o644))
	got := wantAsOnDisk(t, dir).want("verdict", `"ERROR"`).want("maps.#", "4").want("configs", `["game/gridkit.toml"]`)

	well := slices.IndexFunc(got.at("warps").([]any), func(warp any) bool { return warp.(object)["name"] == "well" })
	got.want(fmt.Sprintf("warps.%d", well),
		`{"fault":"It lands in a wall.","from":3,"height":1,"landing":{"x":8,"y":3},"name":"well","target":"cellar","to":0,"width":1,"x":13,"y":6}`)

	written := must(app.Check(t.Context(), app.CheckRequest{Paths: []string{dir}, WriteBaseline: true}, func(project.File) error { return nil }))
	for _, file := range written.Writes {
		must(0, os.WriteFile(file.Path, file.Data, 0o644))
	}
	wantAsOnDisk(t, dir).want("verdict", `"OK"`).want("findings", "[]")
}

func TestRealGamesAreJudgedAsOnDisk(t *testing.T) {
	for _, game := range []string{"games/gdxgame", "games/nuclear-blaze", "games/pydew", "games/stolen-crown", "rpgmaker/tower-of-baphomet"} {
		t.Run(game, func(t *testing.T) { wantAsOnDisk(t, corpus.Path(t, game)) })
	}
}

func TestProjectAsksForWhatItNeeds(t *testing.T) {
	files := []upload{
		{Path: "game/gridkit.toml", Text: "exclude = [\"drafts\"]\n[[levels]]\nfiles = [\"*.lvl\"]\n"},
		{Path: "game/a.lvl", Unread: true},
		{Path: "game/music.ogg", Unread: true},
		{Path: "game/package.json", Text: "{}"},
	}
	post(t, "project", object{"files": files}).want("wanted", `["game/a.lvl"]`)
	files[1] = upload{Path: "game/a.lvl", Text: "111\n101\n111\n"}
	post(t, "project", object{"files": files}).want("verdict", `"OK"`).want("wanted", "[]").want("unused", `["game/music.ogg","game/package.json"]`)
}

func TestLooseFilesThatAreNoLevels(t *testing.T) {
	files := []upload{example("tiled/terrain.tsx"), {Path: "LICENSE.txt", Text: "Use it freely.\n"}, example("tiled/island.tmx"), {Path: "room.txt", Text: "11\n11\n"}}
	post(t, "project", object{"files": files}).want("maps.#", "2").want("failures", "[]")
}

func TestProjectNeverReadsTheDisk(t *testing.T) {
	config := upload{Path: "gridkit.toml", Text: fmt.Sprintf("textures = %q\n", examplePath("world"))}
	post(t, "project", object{"files": []upload{config, {Path: "a.cub", Text: leakyCub}}}).want("maps", "[]").want("failures.#", "1")
}

func TestPhraseKeepsSettingsApart(t *testing.T) {
	err := fmt.Errorf("a.txt: %w", help.Errorf("no %q: give %v, or %v", "--start", help.Option("start"), help.Set("skip-lines", 2)))
	failure := AsFailure(err)
	if want := `a.txt: no "--start": give "start", or "skip_lines" set to 2`; failure.Message != want {
		t.Errorf("got %s, want %s", failure.Message, want)
	}
	want := Phrase{`a.txt: no "--start": give `, help.Option("start"), ", or ", help.Set("skip-lines", 2), ""}
	if !slices.Equal(failure.Phrase, want) {
		t.Errorf("got %q, want %q", failure.Phrase, want)
	}
}
