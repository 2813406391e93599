// Package sokoban reads collections of Sokoban levels, in the XSB and SOK
// formats: boards, plain or run-length encoded, among titles, notes and solutions.
package sokoban

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// The legend. A piece that stands on a goal is in two of these sets.
const (
	walls   = "#"
	floors  = " -_"
	players = "@+pP"
	boxes   = "$*bB"
	goals   = ".+*PB"
	legend  = walls + floors + players + boxes + goals
)

const (
	maxFileSize = 64 << 20
	maxLines    = 1 << 21
	maxLevels   = 1 << 17
)

// Read returns the levels of a collection.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	text, err := textio.ReadText(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	if bytes.Count(text, []byte{'\n'}) > maxLines {
		return nil, fmt.Errorf("the file has too many lines: the limit is %d", maxLines)
	}
	boards, gaps := split(text)
	if len(boards) == 0 {
		return []*level.Level{noLevel()}, nil
	}
	if len(boards) > maxLevels {
		return nil, fmt.Errorf("the file has too many levels: the limit is %d", maxLevels)
	}
	if err := measure(boards, opts); err != nil {
		return nil, err
	}
	levels := make([]*level.Level, len(boards))
	for i, title := range titles(gaps) {
		levels[i], err = boards[i].build()
		if err != nil {
			return nil, err
		}
		if title == "" && len(boards) > 1 {
			title = strconv.Itoa(i + 1)
		}
		levels[i].Name = title
	}
	return levels, nil
}

// measure checks all the runs before it expands one, and all the sizes before
// a level is built.
func measure(boards []*board, opts level.Options) error {
	limits := &budget{levelCells: min(cmp.Or(opts.MaxCells, grid.MaxCells), grid.MaxCells)}
	for _, b := range boards {
		if err := b.countRuns(limits); err != nil {
			return err
		}
	}
	for _, b := range boards {
		if len(b.faults.List) > 0 {
			continue
		}
		if err := b.layOut(limits); err != nil {
			return err
		}
	}
	return nil
}

func noLevel() *level.Level {
	place := level.Place{Line: 1, Column: 1}
	return &level.Level{Format: level.Sokoban, Place: place, Faults: []level.Fault{{
		Rule: "no-map", Message: "the file has no level", Place: place,
		Help: help.Textf("draw walls of # round a player @, boxes $ and as many goals ."),
	}}}
}

// Sniff reports whether head has a board with a player and a box.
func Sniff(head []byte) bool {
	if !strings.Contains(textio.Fold(head), walls) {
		return false
	}
	boards, _ := split(head)
	return slices.ContainsFunc(boards, func(b *board) bool { return b.has(players) && b.has(boxes) && !b.hasWords() })
}

func in(set string, char byte) bool { return strings.IndexByte(set, char) >= 0 }
