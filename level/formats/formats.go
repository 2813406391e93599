// Package formats reads level files of every format that gridkit knows.
//
// [Read] gives a file's levels in one call. [Load] stops short of that, at what
// the file says, for a caller that has many files or does not yet know what
// their walls are.
package formats

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
	"github.com/gridkit/gridkit/level/internal/plain"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

// Read reads the levels of a file; there is at least one. Unless opts gives the
// format, it comes from the ending of opts.Path, or else from the content.
//
// A text map that breaks its format's rules is no error: its level lists the
// faults. An error means that the file could not be understood at all.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	file, err := Load(r, opts)
	if err != nil {
		return nil, err
	}
	if Of(file.Format).ListsMaps {
		if err := loadMembers(file, opts); err != nil {
			return nil, err
		}
	}
	if err := level.CheckSolid(opts.Solid, file.Maps); err != nil {
		return nil, err
	}
	levels := file.Levels
	budget := level.NewBudget(opts)
	for _, m := range file.Maps {
		lv, err := m.Level(opts)
		if err != nil {
			return nil, err
		}
		if err := budget.AdmitLevel(lv.Size()); err != nil {
			return nil, err
		}
		levels = append(levels, lv)
	}
	if err := level.Join(levels); err != nil {
		return nil, err
	}
	return levels, nil
}

// loadMembers reads a world's maps into it, each named after its file.
func loadMembers(world *level.File, opts level.Options) error {
	if len(world.Members) == 0 {
		return errors.New("the world has no map")
	}
	files := editor.NewFiles(opts)
	for _, member := range world.Members {
		var file *level.File
		err := files.Read("map", member.Path, func(source *editor.Source) (err error) {
			file, err = tiled.Load(source, files, opts)
			return err
		})
		if err != nil {
			return member.Place.Errorf("%w", err)
		}
		m := file.Maps[0]
		m.Name = filepath.Base(member.Path)
		m.Placement = &level.Placement{World: opts.Path, Position: member.Position}
		world.Maps = append(world.Maps, m)
	}
	return nil
}

// Load reads what a file says. It chooses the format as [Read] does, and makes
// no use of the options' selectors.
func Load(r io.Reader, opts level.Options) (*level.File, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	if opts.Format != "" {
		return loadAs(r, opts)
	}
	start, r, err := peek(r)
	if err != nil {
		return nil, err
	}
	opts.Format, err = choose(start, opts)
	if err != nil {
		return nil, err
	}
	file, err := loadAs(r, opts)
	if err != nil || len(file.Levels) == 0 || len(file.Levels[0].Faults) == 0 {
		return file, err
	}
	// The faults may come only of a wrong ending.
	if content := sniff(start); ByName(opts.Path) != "" && content != opts.Format && content != level.Plain {
		file.Levels[0].Faults[0].Help = help.Textf("the name says %s, but the content looks like %s: rename the file, or give %v",
			opts.Format, content, help.Set("format", content))
	}
	return file, nil
}

// ProveSealed reads a file as a stream, without building its level. It returns true
// only if [Read] would give a plain map of nothing but walls and floor, with some
// floor, none that touches void even at a corner, and no void that walls enclose.
// False says nothing: the proof gives up at anything unusual.
func ProveSealed(r io.Reader, opts level.Options) bool {
	if opts.Validate() != nil {
		return false
	}
	start, r, err := peek(r)
	if err == nil && opts.Format == "" {
		opts.Format, err = choose(start, opts)
	}
	return err == nil && opts.Format == level.Plain && plain.ProveSealed(r, opts)
}

// peek returns the start of a file as text, and a reader of the whole file.
func peek(r io.Reader) (start []byte, whole io.Reader, err error) {
	head, whole, err := textio.Peek(r, 64<<10)
	return head.Text(), whole, err
}

// choose tells the format from a file's name, or else from its start.
func choose(start []byte, opts level.Options) (level.Format, error) {
	named := Of(ByName(opts.Path))
	if named.Format != "" && named.isNamed == nil {
		return named.Format, nil
	}
	content := Of(sniff(start))
	switch {
	case !content.Text:
		return content.Format, nil
	case named.Format != "":
		return named.Format, nil
	case content.Format == level.Plain && isOtherData(start):
		return "", errors.New("this is JSON or XML, but no level of Tiled, LDtk or RPG Maker")
	case content.OwnLegend && opts.Wall+opts.Floor != "":
		return level.Plain, nil // the signs are the caller's own
	}
	return content.Format, nil
}

// isOtherData reports whether a text is an XML document, or a JSON object other
// than one with a "grid" of rows, which is a way to write a plain map.
func isOtherData(start []byte) bool {
	if editor.IsXML(start) {
		_, found := editor.XMLRoot(start)
		return found
	}
	keys, whole := editor.TopKeys(start)
	hasRows := keys["grid"] && !keys["tilewidth"] // a Tiled tileset has a grid of another kind
	return !hasRows && (len(keys) > 0 || whole)
}

// loadAs reads a file whose format the options give.
func loadAs(r io.Reader, opts level.Options) (*level.File, error) {
	file, err := Of(opts.Format).load(r, opts)
	if err != nil {
		return nil, err
	}
	file.Format = opts.Format
	return file, nil
}

// ByName returns the format that a file's name stands for, or "". An ending may
// be in any letter case.
func ByName(path string) level.Format {
	for _, info := range table {
		if hasEnding(path, info.Endings...) || info.isNamed != nil && info.isNamed(path) {
			return info.Format
		}
	}
	return ""
}

// MayHoldLevel reports whether a file's ending is one that editors share with
// other programs, so that only [ByContent] can tell whether it holds a level.
func MayHoldLevel(path string) bool { return hasEnding(path, ".json", ".xml") }

func hasEnding(path string, endings ...string) bool {
	path = strings.ToLower(path)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(path, ending) })
}

// ByContent tells a file's format from its start; whatever is nothing else is
// plain. It also returns a reader of the whole file, to use in place of r.
func ByContent(r io.Reader) (level.Format, io.Reader, error) {
	start, whole, err := peek(r)
	if err != nil {
		return "", nil, err
	}
	return sniff(start), whole, nil
}

func sniff(start []byte) level.Format {
	return table[slices.IndexFunc(table, func(info Info) bool { return info.sniff(start) })].Format
}
