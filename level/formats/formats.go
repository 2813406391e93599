// Package formats reads level files of every format that gridkit knows.
//
// [Read] gives a file's levels in one call. [Load] stops short of that, at what
// the file says, for a caller that has many files or does not yet know what
// their walls are.
package formats

import (
	"io"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/head"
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
	if err := level.CheckSolid(opts.Solid, file.Maps); err != nil {
		return nil, err
	}
	levels := file.Levels
	for _, m := range file.Maps {
		lv, err := m.Level(opts)
		if err != nil {
			return nil, err
		}
		levels = append(levels, lv)
	}
	if err := level.Join(levels); err != nil {
		return nil, err
	}
	return levels, nil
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
	start, r, err := head.Peek(r)
	if err != nil {
		return nil, err
	}
	opts.Format = ByName(opts.Path)
	if opts.Format == "" {
		opts.Format = sniff(start)
		if Of(opts.Format).OwnLegend && opts.Wall+opts.Floor != "" {
			opts.Format = level.Plain // the signs are the caller's own
		}
		return loadAs(r, opts)
	}
	file, err := loadAs(r, opts)
	if err != nil || len(file.Levels) == 0 || len(file.Levels[0].Faults) == 0 {
		return file, err
	}
	if content := sniff(start); content != opts.Format && content != level.Plain {
		fault := &file.Levels[0].Faults[0]
		fault.Advice = help.Textf("the name says %s, but the content looks like %s: rename the file, or give %v",
			opts.Format, content, help.Set("format", content))
		fault.Help = "the name says " + string(opts.Format) + ", but the content looks like " + string(content) + ": rename the file, or give --format " + string(content)
	}
	return file, nil
}

func loadAs(r io.Reader, opts level.Options) (*level.File, error) {
	info, err := lookUp(string(opts.Format))
	if err != nil {
		return nil, err
	}
	file, err := info.load(r, opts)
	if err != nil {
		return nil, err
	}
	file.Format = info.Format
	return file, nil
}

// ByName returns the format that a file's name stands for, in any letter case, or "".
func ByName(path string) level.Format {
	path = strings.ToLower(path)
	for _, info := range table {
		if hasEnding(path, info.Endings...) || info.isNamed != nil && info.isNamed(path) {
			return info.Format
		}
	}
	return ""
}

// MayHoldLevel reports whether a file's ending is one that editors share with
// other programs, so that only [ByContent] can tell whether it holds a level.
func MayHoldLevel(path string) bool { return hasEnding(strings.ToLower(path), ".json", ".xml") }

func hasEnding(path string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(path, ending) })
}

// ByContent tells a file's format from its start; whatever is nothing else is
// plain. It also returns a reader of the whole file, to use in place of r.
func ByContent(r io.Reader) (level.Format, io.Reader, error) {
	start, whole, err := head.Peek(r)
	if err != nil {
		return "", nil, err
	}
	return sniff(start), whole, nil
}

func sniff(start []byte) level.Format {
	return table[slices.IndexFunc(table, func(info Info) bool { return info.sniff(start) })].Format
}

// Parse returns the format of this name, in any letter case.
func Parse(name string) (level.Format, error) {
	info, err := lookUp(strings.ToLower(name))
	return info.Format, err
}

func lookUp(name string) (Info, error) {
	var names []string
	for _, info := range table {
		if string(info.Format) == name {
			return info, nil
		}
		names = append(names, string(info.Format))
	}
	slices.Sort(names)
	return Info{}, textio.Unknown("format", name, names)
}
