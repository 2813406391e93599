package check

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A File is one level file of a world.
type File struct {
	Path string
	// Levels were read with [Options.Reading].
	Levels  []*level.Level
	Options Options
	// Err says why it could not be read. A warp that leads to it is not judged.
	Err error

	name string // its path in the project
}

// A World is maps and the links between them.
type World struct {
	Maps  []*Map  // those that were read, in the order of the files
	Links []*Link // in the order of the maps that they start from

	// Notes says what was not judged, and why. [World.Search] sets it.
	Notes []help.Message
	// Stopped reports that a search ran out of budget, and left a question open.
	Stopped bool

	opts     WorldOptions
	files    []File
	byFile   [][]*Map
	unread   []*Map // a stand-in with no Level for each file that has an error
	byName   map[string][]*Map
	byID     map[string]map[string]*Map // by a property of the maps, and its value
	byLevel  map[*level.Level]*Map
	patterns patterns
	first    *Map  // the map in which the game begins, or nil
	game     *game // the maps that are played as one, or nil if each stands alone
}

// NewWorld finds where the warps of some files lead. The options must be valid,
// and those of the first file give the [WorldOptions].
func NewWorld(files []File) *World {
	w := &World{files: slices.Clone(files), byFile: make([][]*Map, len(files)), patterns: patterns{}, byID: map[string]map[string]*Map{}}
	if len(files) > 0 {
		w.opts = files[0].Options.World
	}
	for i := range w.files {
		w.addFile(i)
	}
	w.findFirstMap()
	for _, m := range w.Maps {
		w.addLinks(m)
	}
	w.findMissingFirstMaps()
	w.judgeTransferLandings()
	w.formGames()
	return w
}

func (w *World) addFile(i int) {
	file := &w.files[i]
	file.name = cmp.Or(file.Options.ProjectPath, filepath.ToSlash(file.Path))
	for _, lv := range file.Levels {
		m, err := newMap(file, lv)
		file.Err = cmp.Or(file.Err, err)
		w.byFile[i] = append(w.byFile[i], m)
	}
	if file.Err != nil {
		w.byFile[i] = nil
		w.unread = append(w.unread, &Map{Name: stemOf(file.name), Path: file.Path, file: file})
		return
	}
	maps := w.byFile[i]
	for j := 1; j < len(maps); j++ {
		maps[j-1].next = maps[j]
	}
	for _, moved := range file.Options.MovedStarts {
		if moved.Path == file.Path && moved.Level >= 0 && moved.Level < len(maps) && maps[moved.Level].open != nil {
			m := maps[moved.Level]
			m.starts = []level.Marker{{Cells: grid.CellRect(moved.Cell.Sub(m.Level.Origin))}}
		}
	}
	// A file that only lists maps is none itself.
	w.Maps = append(w.Maps, lists.Filter(maps, func(m *Map) bool { return !formats.Of(m.Level.Format).ListsMaps })...)
}

// findFirstMap finds the map that [WorldOptions.Start] names.
func (w *World) findFirstMap() {
	if w.opts.Start == "" {
		return
	}
	w.first = w.Find(w.opts.Start, nil)
	if w.first != nil && w.first.open == nil {
		w.first = nil
	}
	if w.first != nil && w.opts.At != "" {
		w.first.starts = findAll(w.first.Level, w.opts.At)
	}
}

// formGames decides which maps are searched together. Text maps that lie among an
// editor's are no part of that game, and each stands alone.
func (w *World) formGames() {
	playable := lists.Filter(w.Maps, func(m *Map) bool { return m.open != nil })
	members := lists.Filter(playable, func(m *Map) bool { return m.Level.Glyph == nil })
	if len(members) == 0 {
		members = playable
	}
	isTied := func(m *Map) bool {
		return len(m.links)+len(m.seams)+len(m.opts.Locks) > 0 || w.opts.Start+w.opts.Goal != ""
	}
	if slices.ContainsFunc(members, isTied) {
		w.game = newGame(w, members)
		w.game.connect()
	}
	for _, m := range playable {
		if m.game == nil {
			newGame(w, []*Map{m})
		}
		m.clearIceUnderObjects()
	}
}

// Search works out what the player can do in the world. Call it once, before
// [World.Judge]. It fails if the options name something that no map has.
func (w *World) Search(ctx context.Context) error {
	if err := w.validate(); err != nil {
		if len(w.unread) == 0 {
			return err
		}
		// What seems to be missing may be in a file that could not be read.
		w.Notes = append(w.Notes, help.Textf("%s could not be read, and without it: %v", w.unread[0].Path, err))
	}
	noted := map[string]bool{}
	note := func(text string) {
		if !noted[text] {
			noted[text] = true
			w.Notes = append(w.Notes, help.Textf("%s", text))
		}
	}
	for _, m := range w.Maps {
		if why := m.whyUnjudged(); why != "" {
			note("reach is not judged: " + why)
		}
	}
	for _, l := range w.Links {
		if l.State == LinkUnread {
			note("the warps to " + l.Target + " are not judged, since it could not be read")
		}
		if l.noLanding {
			note("some warps give no landing and lead to maps with no start, so only their targets are judged")
		}
	}
	if w.game == nil {
		return nil
	}
	return w.game.search(ctx)
}

// Judge applies the rules to the file with this index. Several files may be
// judged at once.
func (w *World) Judge(ctx context.Context, index int) (*Result, error) {
	file := &w.files[index]
	if file.Err != nil {
		return nil, file.Err
	}
	maps, err := choose(w.byFile[index], file.Options.Level)
	if err != nil {
		return nil, err
	}
	found := newFindings(w, file)
	for _, m := range maps {
		if err := newPass(ctx, m, found).run(); err != nil {
			return nil, err
		}
	}
	return found.Result, nil
}

// choose returns the maps whose level has this name, or all of them for no name.
func choose(maps []*Map, name string) ([]*Map, error) {
	if name == "" {
		return maps, nil
	}
	if chosen := lists.Filter(maps, func(m *Map) bool { return m.Level.Name == name }); len(chosen) > 0 {
		return chosen, nil
	}
	names := lists.Map(maps, func(m *Map) string { return m.Level.Name })
	return nil, fmt.Errorf("no level is called %q%s", name, listNames("file", name, names))
}
