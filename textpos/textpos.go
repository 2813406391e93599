// Package textpos holds places in text files, and the error that every reader
// of gridkit returns for a fault at such a place:
//
//	if at, ok := errors.AsType[*textpos.Error](err); ok {
//		fmt.Println(at.Line, at.Column, at.Err)
//	}
package textpos

import "fmt"

// A Place is a line and a column, from 1, in characters. Zero means unknown.
type Place struct {
	Line, Column int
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
	File string // empty if the reader was not told the file's name
	Place
	Err error
}

// Error returns "file:line:column: cause", which editors can follow, or spells
// the place out if the file has no name.
func (e *Error) Error() string {
	switch {
	case e.File != "":
		return fmt.Sprintf("%s:%v: %v", e.File, e.Place, e.Err)
	case e.Column == 0:
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }
