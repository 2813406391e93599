// Package formats reads level files of every format that gridkit knows.
package formats

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/ber"
	"github.com/gridkit/gridkit/level/internal/cub"
	"github.com/gridkit/gridkit/level/internal/head"
	"github.com/gridkit/gridkit/level/internal/ldtk"
	"github.com/gridkit/gridkit/level/internal/plain"
	"github.com/gridkit/gridkit/level/internal/sokoban"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

type entry struct {
	format  level.Format
	endings []string
	// sniff reports whether a file that starts with this text has the format.
	sniff func(head []byte) bool
	read  func(io.Reader, level.Options) ([]*level.Level, error)
}

// table lists the formats in the order in which they are sniffed, from the
// most distinctive.
var table = []entry{
	{level.LDtk, []string{".ldtk"}, ldtk.Sniff, ldtk.Read},
	{level.Tiled, []string{".tmx", ".tmj"}, tiled.Sniff, tiled.Read},
	{level.Cub, []string{".cub"}, cub.Sniff, cub.Read},
	{level.Ber, []string{".ber"}, ber.Sniff, ber.Read},
	{level.Sokoban, []string{".xsb", ".sok"}, sokoban.Sniff, sokoban.Read},
	{level.Plain, nil, func([]byte) bool { return true }, plain.Read},
}

// Read reads the levels of a file; there is at least one. Unless opts gives the
// format, it comes from the ending of opts.Path, or else from the content.
//
// A text map that breaks its format's rules is no error: its level lists the
// faults. An error means that the file could not be understood at all.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	if opts.Format != "" {
		return readAs(r, opts)
	}
	start, r, err := head.Peek(r)
	if err != nil {
		return nil, err
	}
	if opts.Format = ByName(opts.Path); opts.Format == "" {
		opts.Format = sniff(start)
		if opts.Format == level.Sokoban && opts.Wall+opts.Floor != "" {
			opts.Format = level.Plain // Sokoban takes no legend, so its signs are the caller's own
		}
		return readAs(r, opts)
	}
	levels, err := readAs(r, opts)
	if err != nil || len(levels[0].Faults) == 0 {
		return levels, err
	}
	if content := sniff(start); content != opts.Format && content != level.Plain {
		levels[0].Faults[0].Help = fmt.Sprintf("the name says %s, but the content looks like %s: rename the file, or give --format %[2]s", opts.Format, content)
	}
	return levels, nil
}

func readAs(r io.Reader, opts level.Options) ([]*level.Level, error) {
	found, err := lookUp(string(opts.Format))
	if err != nil {
		return nil, err
	}
	return found.read(r, opts)
}

// ByName returns the format that a file name's ending stands for, in any letter
// case, or "".
func ByName(path string) level.Format {
	path = strings.ToLower(path)
	for _, e := range table {
		if slices.ContainsFunc(e.endings, func(ending string) bool { return strings.HasSuffix(path, ending) }) {
			return e.format
		}
	}
	return ""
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
	return table[slices.IndexFunc(table, func(e entry) bool { return e.sniff(start) })].format
}

// Parse returns the format of this name, in any letter case.
func Parse(name string) (level.Format, error) {
	found, err := lookUp(strings.ToLower(name))
	return found.format, err
}

func lookUp(name string) (entry, error) {
	var names []string
	for _, e := range table {
		if string(e.format) == name {
			return e, nil
		}
		names = append(names, string(e.format))
	}
	slices.Sort(names)
	return entry{}, textio.Unknown("format", name, names)
}
