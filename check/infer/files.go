package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// buildFolders are where build tools copy a game's assets.
var buildFolders = []string{"bin", "build", "dist", "out", "target", "obj", "www", "release", "debug"}

// libraryFolders hold other people's code, whose tests and samples have maps too.
var libraryFolders = []string{"libraries", "libs", "lib", "vendor", "third_party", "thirdparty", "external", "addons", "venv"}

// sampleFolders are where a library keeps those.
var sampleFolders = []string{"test", "tests", "example", "examples", "sample", "samples", "demo", "demos"}

// escapeGlob makes a path match only itself.
var escapeGlob = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]", "{", "[{]", "}", "[}]")

// sortFiles returns the files to infer from. It leaves out those that are no
// part of the game, and says so in the draft.
func (d *Draft) sortFiles(folder string, files []check.File) []check.File {
	originals := map[string]bool{}
	for _, file := range files {
		if name := relative(folder, file.Path); folderOf(name, buildFolders) == "" {
			originals[path.Base(name)] = true
		}
	}
	ownShare := fraction(files, func(file check.File) bool { return folderOf(relative(folder, file.Path), libraryFolders) == "" })
	var drawn []check.File
	var rules []string
	hasOthers := map[string]bool{} // the folders with levels other than rules, at any depth
	copies, libraries, globs := tally[string]{}, tally[string]{}, tally[string]{}
	fixed := 0
	for _, file := range files {
		name := relative(folder, file.Path)
		switch {
		case folderOf(name, buildFolders) != "" && originals[path.Base(name)]:
			copies[folderOf(name, buildFolders)]++
		case folderOf(name, libraryFolders) != "" && (ownShare > 0.5 || ownShare > 0 && folderOf(name, sampleFolders) != ""):
			libraries[folderOf(name, libraryFolders)]++
		case isDrawn(file) && isAutomapRules(file.Levels[0].Map):
			rules = append(rules, name)
			continue
		case isDrawn(file):
			drawn = append(drawn, file)
			globs[sectionGlob(name)]++
		case len(file.Levels) > 0:
			fixed++
		}
		for folder := path.Dir(name); !hasOthers[folder]; folder = path.Dir(folder) {
			hasOthers[folder] = true
		}
	}
	d.mapGlobs = globs.ranked()

	c := Choice{Topic: excludeTopic}
	if fixed > 0 {
		c.say("The format of %s fixes the walls and the warps, so they need no settings.", textio.Count(fixed, "map"))
	}
	if len(copies) > 0 {
		c.say("The maps in %s are a build's copies.", listSome(copies.ranked()))
	}
	if len(libraries) > 0 {
		c.say("The maps in %s come with libraries.", listSome(libraries.ranked()))
	}
	if len(rules) > 0 {
		c.say("Tiled's automapping rules are in %s.", textio.Count(len(rules), "file"))
	}
	for i, name := range rules {
		if folder := path.Dir(name); folder != "." && !hasOthers[folder] {
			rules[i] = folder
		}
	}
	if excluded := slices.Concat(copies.ranked(), libraries.ranked(), slices.Compact(rules)); len(excluded) > 0 {
		c.set("exclude", globsOf(excluded))
	}
	if c.Reason != "" {
		d.Choices = append(d.Choices, c)
	}
	return drawn
}

// sectionGlob returns a glob for a map and others like it. A section takes all
// that it lists as levels, so "*.json" would take in tilesets and package.json.
func sectionGlob(name string) string {
	if formats.MayHoldLevel(name) {
		return globsOf([]string{name})[0]
	}
	return "*" + strings.ToLower(path.Ext(name))
}

// globsOf returns a glob for each path, that matches it alone.
func globsOf(paths []string) []string {
	globs := make([]string, len(paths))
	for i, name := range paths {
		globs[i] = escapeGlob.Replace(name)
		if !strings.Contains(name, "/") {
			globs[i] = "/" + globs[i] // or it would match in every folder
		}
	}
	return globs
}

// folderOf returns the outermost folder of a file that has one of the names, or "".
func folderOf(file string, names []string) string {
	folders := strings.Split(path.Dir(file), "/")
	for i, name := range folders {
		if slices.Contains(names, strings.ToLower(name)) {
			return path.Join(folders[:i+1]...)
		}
	}
	return ""
}

// isAutomapRules recognizes Tiled's rule maps by their layers, which are named
// as in "input_Ground" and "output_Walls".
func isAutomapRules(m *level.Map) bool {
	has := func(prefix string) bool {
		return slices.ContainsFunc(m.Layers, func(l *level.Layer) bool {
			return strings.HasPrefix(strings.ToLower(l.Name), prefix) && strings.Contains(l.Name, "_")
		})
	}
	return has("input") && has("output")
}
