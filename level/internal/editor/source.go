// Package editor holds what the Tiled and LDtk readers share: files that refer
// to other files, lists of numbers, the choice of what is solid, and the step
// from pixels to cells.
package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// maxFileSize fits a layer of MaxCells cells in CSV.
const maxFileSize = 256 << 20

// A Source is the text of one file.
type Source struct {
	Text []byte // valid UTF-8, with LF line ends
	Path string

	referred bool // it is not the file that the user named
	open     func(path string) (io.ReadCloser, error)
	// milestones returns the place of every milestoneGap-th byte, so that
	// finding a place does not take longer in a long file.
	milestones func() []level.Place
}

const milestoneGap = 1024

// ReadSource reads the file that the user named.
func ReadSource(r io.Reader, opts level.Options) (*Source, error) {
	text, err := textio.ReadText(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	s := &Source{Text: textio.ValidUTF8(text), Path: opts.Path, open: opts.Open}
	s.milestones = sync.OnceValue(s.placeMilestones)
	return s, nil
}

// Resolve returns the path of a file that s refers to.
func (s *Source) Resolve(reference string) string {
	path := filepath.FromSlash(strings.ReplaceAll(reference, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(s.Path), path)
}

// Follow reads a file that s refers to and passes it to parse. An error names
// the kind of file, such as "tileset", and its path.
func (s *Source) Follow(kind, reference string, parse func(*Source) error) error {
	path := s.Resolve(reference)
	next, err := s.read(path)
	if err == nil {
		err = parse(next)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && next == nil {
		err = pathErr.Err // the path is named below
	}
	if err != nil {
		return fmt.Errorf("%s %w", kind, textio.InFile(path, err))
	}
	return nil
}

func (s *Source) read(path string) (*Source, error) {
	switch {
	case s.open == nil:
		return nil, errors.New("the level needs this file too, and it was not provided")
	case path == filepath.Clean(s.Path):
		return nil, errors.New("the file refers to itself, in a loop")
	}
	file, err := s.open(path)
	if err != nil {
		return nil, err
	}
	next, err := ReadSource(file, level.Options{Path: path, Open: s.open})
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	next.referred = true
	return next, nil
}

// Place returns where a part of s.Text begins. The part must be a slice of
// s.Text itself: a copy has no place.
func (s *Source) Place(part []byte) level.Place {
	offset := cap(s.Text) - cap(part)
	if len(part) == 0 || offset < 0 || offset >= len(s.Text) || &s.Text[offset] != &part[0] {
		return level.Place{}
	}
	passed := offset / milestoneGap
	return advance(s.milestones()[passed], s.Text[passed*milestoneGap:offset])
}

// Errorf returns an error at the place of a part of s.Text.
func (s *Source) Errorf(part []byte, format string, args ...any) error {
	place := s.Place(part)
	if place.Line == 0 {
		return fmt.Errorf(format, args...)
	}
	return textio.Place{Line: place.Line, Column: place.Column}.Errorf(format, args...)
}

func (s *Source) placeMilestones() []level.Place {
	places := []level.Place{{Line: 1, Column: 1}}
	if s.referred {
		places[0].File = s.Path
	}
	for rest := s.Text; len(rest) > milestoneGap; rest = rest[milestoneGap:] {
		places = append(places, advance(places[len(places)-1], rest[:milestoneGap]))
	}
	return places
}

// advance moves a place over text, which may begin or end inside a character.
func advance(place level.Place, text []byte) level.Place {
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		place.Line += bytes.Count(text, []byte{'\n'})
		place.Column, text = 1, text[last+1:]
	}
	for _, b := range text {
		if utf8.RuneStart(b) {
			place.Column++
		}
	}
	return place
}
