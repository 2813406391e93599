package check

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level/formats"
)

// Find returns the map that a warp in another means by a name, or nil. The name
// is a level's name or ID, or a file's path, whole or in part, with or without its
// ending, in any letter case. Of several maps, it takes the one whose path is
// nearest. From may be nil.
func (w *World) Find(name string, from *Map) *Map { return w.FindTarget(Warps{}, name, from) }

// FindTarget is [World.Find] for a warp of a table, which may give a prefix or an ID.
func (w *World) FindTarget(table Warps, name string, from *Map) *Map {
	if m := w.findTarget(table, name, from); m != nil && m.Level != nil {
		return m
	}
	return nil
}

func (w *World) findTarget(table Warps, name string, from *Map) *Map {
	const mostZeros = 4
	if table.MapID != "" {
		return w.findByID(table.MapID, name)
	}
	if table.Prefix == "" {
		return w.find(name, from)
	}
	found := w.find(table.Prefix+name, from)
	if _, err := strconv.Atoi(name); err == nil {
		for zeros := 1; found == nil && zeros <= mostZeros; zeros++ {
			found = w.find(table.Prefix+strings.Repeat("0", zeros)+name, from)
		}
	}
	return cmp.Or(found, w.find(name, from))
}

// findByID returns the first map whose property has a value. If there is none, a
// file that could not be read may be it.
func (w *World) findByID(property, value string) *Map {
	if w.byID[property] == nil {
		w.byID[property] = map[string]*Map{}
		for _, m := range slices.Backward(w.Maps) {
			if m.Level.Map != nil {
				w.byID[property][strings.ToLower(strings.TrimSpace(m.Level.Map.Properties.Text(property)))] = m
			}
		}
	}
	found := w.byID[property][strings.ToLower(value)]
	if found == nil && len(w.unread) > 0 {
		return w.unread[0]
	}
	return found
}

// find is Find, but it also returns the stand-in of a file that was not read.
func (w *World) find(name string, from *Map) *Map {
	if w.byName == nil {
		w.indexNames()
	}
	name = strings.ReplaceAll(strings.TrimSpace(name), `\`, "/")
	home := ""
	if from != nil {
		home = from.file.name
	}
	// In "world.ldtk#Cave", the file narrows down the levels.
	file, levelName, hasFile := strings.Cut(name, "#")
	if !hasFile || w.byName[keyOf(name)] != nil {
		file, levelName = name, name
	}
	var best *Map
	bestScore := -1
	for _, m := range w.byName[keyOf(levelName)] {
		isByLevel := m.Level != nil && strings.EqualFold(m.Level.Name, name)
		if !isByLevel && !foldersAgree(file, m.file.name) {
			continue
		}
		if score := nearness(m, file, home); score > bestScore {
			best = m
			bestScore = score
		}
	}
	// A name in capitals is a constant in code, as TOP_WORLD is for topworld.tmx.
	// In any other, a stray underscore is a mistake.
	if best == nil && strings.Contains(name, "_") && name == strings.ToUpper(name) && name != strings.ToLower(name) {
		for _, joint := range []string{"", "-", " "} {
			best = cmp.Or(best, w.find(strings.ReplaceAll(name, "_", joint), from))
		}
	}
	return best
}

func (w *World) indexNames() {
	w.byName = map[string][]*Map{}
	for _, m := range slices.Concat(w.Maps, w.unread) {
		names := []string{m.file.name, strings.TrimSuffix(m.file.name, path.Ext(m.file.name)), m.Name}
		if m.Level != nil && m.Level.Map != nil {
			names = append(names, m.Level.Map.ID)
		}
		for _, name := range names {
			key := keyOf(name)
			if known := w.byName[key]; name != "" && (len(known) == 0 || known[len(known)-1] != m) {
				w.byName[key] = append(known, m)
			}
		}
	}
}

func (w *World) mapNames() []string {
	return lists.Map(w.Maps, func(m *Map) string { return m.Name })
}

// keyOf returns what all the spellings of a map's name have in common.
func keyOf(name string) string { return strings.ToLower(stemOf(name)) }

// stemOf returns a file's name without its folders, and without an ending that
// level files have. A game often loads an export of the map that was drawn.
func stemOf(file string) string {
	name := path.Base(file)
	if formats.ByName(name) != "" || formats.MayHoldLevel(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// foldersAgree reports whether the folders of one path end like those of the
// other. A game's paths may start above the project's folder, or below it.
func foldersAgree(a, b string) bool {
	foldersOf := func(file string) string {
		return strings.TrimSuffix(strings.ToLower(path.Dir(path.Clean("/"+file))), "/") + "/"
	}
	a, b = foldersOf(a), foldersOf(b)
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
}

// nearness ranks the maps that a name in the file home could mean.
func nearness(m *Map, name, home string) int {
	// Each outweighs all those below it.
	const (
		exactPath    = 1 << 20
		sameFolder   = 1 << 19
		sharedFolder = 8 // for each that both paths begin with
		sameFile     = 4
		sameEnding   = 2
		exactName    = 1
	)
	score := 0
	asWritten := path.Join(path.Dir(home), name)
	switch {
	case m.file.name == asWritten || home == "" && m.file.name == path.Clean(name):
		score = exactPath
	case path.Dir(m.file.name) == path.Dir(asWritten):
		score = sameFolder
	}
	for i := 0; i < min(len(home), len(m.file.name)) && home[i] == m.file.name[i]; i++ {
		if home[i] == '/' {
			score += sharedFolder
		}
	}
	if m.file.name == home {
		score += sameFile
	}
	if path.Ext(m.file.name) == path.Ext(home) {
		score += sameEnding
	}
	if m.Name == stemOf(name) {
		score += exactName
	}
	return score
}
