package gridtext

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Layout settles what the look of a text leaves open. With the zero value the
// reader goes by the look alone, and refuses a text that has two readings.
type Layout struct {
	// Separator is what stands between the cells.
	Separator Separator `json:"separator,omitempty"`
	// SkipLines is how many lines stand above the grid. 0 makes the first line a row.
	SkipLines *int `json:"skip_lines,omitempty"`
	// SkipColumns is how many columns of labels stand to the left of the grid.
	SkipColumns *int `json:"skip_columns,omitempty"`
}

// The names of a Layout's settings in messages.
const (
	separatorOption   = "separator"
	skipLinesOption   = "skip-lines"
	skipColumnsOption = "skip-columns"
)

// Validate reports the first setting that is not allowed.
func (l Layout) Validate() error {
	if l.SkipLines != nil && *l.SkipLines < 0 {
		return errors.New("the number of lines to skip is negative")
	}
	if l.SkipColumns != nil && *l.SkipColumns < 0 {
		return errors.New("the number of columns to skip is negative")
	}
	if l.Separator != "" && !slices.Contains(Separators(), string(l.Separator)) {
		return textio.Unknown("separator", string(l.Separator), Separators())
	}
	return nil
}

// A Separator is what stands between the cells of a row. The zero value leaves
// that to the look of the text.
type Separator string

// The separators.
const (
	None      Separator = "none"  // every character is a cell, even a comma or a bracket
	Blank     Separator = "blank" // one blank or more
	Comma     Separator = "comma"
	Semicolon Separator = "semicolon"
	Tab       Separator = "tab"
)

// Separators lists the names of the separators.
func Separators() []string {
	return []string{string(None), string(Blank), string(Comma), string(Semicolon), string(Tab)}
}

// UnmarshalText reads a separator's name, in any letter case.
func (s *Separator) UnmarshalText(text []byte) error {
	*s = Separator(strings.ToLower(string(text)))
	return Layout{Separator: *s}.Validate()
}
