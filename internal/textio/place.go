package textio

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"
)

// A Place is a line and a column, from 1, in characters. Zero means unknown.
type Place struct {
	Line, Column int
}

// PlaceAt returns the place of a byte offset in text whose lines end in LF.
func PlaceAt(text []byte, offset int) Place {
	before := text[:max(0, min(offset, len(text)))]
	return Place{
		Line:   1 + bytes.Count(before, []byte{'\n'}),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]),
	}
}

// String returns "line:column", or the line alone if the column is unknown.
func (p Place) String() string {
	if p.Column == 0 {
		return fmt.Sprint(p.Line)
	}
	return fmt.Sprintf("%d:%d", p.Line, p.Column)
}

// Errorf returns an [*Error] at p.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{Place: p, Err: fmt.Errorf(format, args...)}
}

// An Error is a fault at a place in a text.
type Error struct {
	Place
	Err error
}

func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// InFile puts a file's name before err, in the "name:line:column: cause" form
// that editors follow. It returns nil for a nil err.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if at, ok := errors.AsType[*Error](err); ok && at.Error() == err.Error() {
		return fmt.Errorf("%s:%v: %w", name, at.Place, at.Err)
	}
	return fmt.Errorf("%s: %w", name, err)
}
