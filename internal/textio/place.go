package textio

import (
	"bytes"
	"errors"
	"fmt"
	"sync"
	"unicode/utf8"

	"github.com/gridkit/gridkit/textpos"
)

// InFile puts a file's name before err, in the "name:line:column: cause" form
// that editors follow. It returns nil for a nil err.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	at, placed := errors.AsType[*textpos.Error](err)
	if placed && at.File == "" && at.Error() == err.Error() {
		return &textpos.Error{File: name, Place: at.Place, Err: at.Err}
	}
	return fmt.Errorf("%s: %w", name, err)
}

// PlaceAt returns the place of a byte offset in text whose lines end in LF. It
// reads all the text before the offset, so use an [Index] for many offsets.
func PlaceAt(text []byte, offset int) textpos.Place {
	offset = max(0, min(offset, len(text)))
	return Advance(textpos.Place{Line: 1, Column: 1}, text[:offset])
}

// Advance returns the place that follows text, if text begins at start.
func Advance(start textpos.Place, text []byte) textpos.Place {
	lastLF := bytes.LastIndexByte(text, '\n')
	if lastLF < 0 {
		return textpos.Place{Line: start.Line, Column: start.Column + utf8.RuneCount(text)}
	}
	return textpos.Place{
		Line:   start.Line + bytes.Count(text, []byte{'\n'}),
		Column: 1 + utf8.RuneCount(text[lastLF+1:]),
	}
}

// An Index does what [PlaceAt] does, in a time that does not grow with the
// text. It is safe for concurrent use, and costs nothing until it is asked.
type Index struct {
	text       []byte
	milestones func() []textpos.Place // the place of each multiple of milestoneGap
}

const milestoneGap = 1024

// NewIndex returns an index of text whose lines end in LF.
func NewIndex(text []byte) *Index {
	index := &Index{text: text}
	index.milestones = sync.OnceValue(func() []textpos.Place {
		places := []textpos.Place{{Line: 1, Column: 1}}
		for i := range len(text) / milestoneGap {
			stretch := text[index.milestoneOffset(i):index.milestoneOffset(i+1)]
			places = append(places, Advance(places[i], stretch))
		}
		return places
	})
	return index
}

// milestoneOffset returns where a milestone stands: never inside a character.
func (x *Index) milestoneOffset(milestone int) int {
	offset := milestone * milestoneGap
	for back := 0; back < utf8.UTFMax && 0 < offset && offset < len(x.text); back++ {
		if utf8.RuneStart(x.text[offset-back]) {
			return offset - back
		}
	}
	return offset
}

// Place returns the place of a byte offset.
func (x *Index) Place(offset int) textpos.Place {
	offset = max(0, min(offset, len(x.text)))
	milestone := offset / milestoneGap
	return Advance(x.milestones()[milestone], x.text[x.milestoneOffset(milestone):offset])
}
