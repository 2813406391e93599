// Package editor holds what the readers of editors' files share: a file's text
// with its places, files that refer to other files, and lists of cells.
package editor

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// maxFileSize fits the largest layer in CSV.
const maxFileSize = 256 << 20

// A Source is the text of one file.
type Source struct {
	Text []byte // with LF line ends
	Path string

	referred bool // it is not the file that the user named
	index    *textio.Index
}

// ReadSource reads the file that the user named.
func ReadSource(r io.Reader, path string) (*Source, error) {
	text, err := textio.ReadText(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	return &Source{Text: text, Path: path, index: textio.NewIndex(text)}, nil
}

func (s *Source) setText(text []byte) {
	s.Text = text
	s.index = textio.NewIndex(text)
}

// mendText replaces the bytes that are not UTF-8, which parsers refuse.
func (s *Source) mendText() {
	if !utf8.Valid(s.Text) {
		s.setText(bytes.ToValidUTF8(s.Text, []byte(string(utf8.RuneError))))
	}
}

// A Span is a part of a source's text, as byte offsets. The zero value is no part.
type Span struct{ From, To int }

// Bytes returns the text of a span.
func (s *Source) Bytes(span Span) []byte { return s.Text[span.From:span.To] }

// Place returns where a span begins, or the zero Place if there is none.
func (s *Source) Place(span Span) level.Place {
	if span == (Span{}) {
		return level.Place{}
	}
	// A JSON decoder knows only where the value before this one ended.
	rest := bytes.TrimLeft(s.Text[span.From:], ",: \t\n")
	return s.placeAt(len(s.Text) - len(rest))
}

// End returns the place just after a span, or the zero Place if there is none.
func (s *Source) End(span Span) level.Place {
	if span == (Span{}) {
		return level.Place{}
	}
	return s.placeAt(span.To)
}

func (s *Source) placeAt(offset int) level.Place {
	at := s.index.Place(offset)
	place := level.Place{Line: at.Line, Column: at.Column}
	if s.referred {
		place.File = s.Path
	}
	return place
}

// Errorf returns an error at the place of a span.
func (s *Source) Errorf(span Span, format string, args ...any) error {
	return s.Place(span).Errorf(format, args...)
}

// A spanError is a fault in a narrower span than its caller knows of, such as
// one number of a layer.
type spanError struct {
	error
	span Span
}

// SpanOf returns the text that an error of [Filler.Scan] blames, or the zero Span.
func SpanOf(err error) Span {
	narrow, _ := errors.AsType[spanError](err)
	return narrow.span
}

// errorAt returns an error at an offset.
func (s *Source) errorAt(offset int, format string, args ...any) error {
	return s.index.Place(offset).Errorf(format, args...)
}
