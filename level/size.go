package level

import (
	"fmt"
	"strconv"
	"strings"
)

// A Size is the width and height of the player's body, in pixels. The zero
// value stands for one cell.
type Size struct{ Width, Height float64 }

// maxBodySide is far beyond any game's player.
const maxBodySide = 1 << 16

func (s Size) valid() bool {
	return min(s.Width, s.Height) >= 1 && max(s.Width, s.Height) <= maxBodySide
}

// IsZero reports whether no size is given.
func (s Size) IsZero() bool { return s == Size{} }

// String returns the form that [Size.UnmarshalText] reads, or "" for the zero value.
func (s Size) String() string {
	if s.IsZero() {
		return ""
	}
	return fmt.Sprintf("%gx%g", s.Width, s.Height)
}

// MarshalText implements [encoding.TextMarshaler].
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size such as "12x6". An empty text is the zero value.
func (s *Size) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	width, errWidth := strconv.ParseFloat(strings.TrimSpace(left), 64)
	height, errHeight := strconv.ParseFloat(strings.TrimSpace(right), 64)
	size := Size{width, height}
	if len(text) > 0 && (errWidth != nil || errHeight != nil || !size.valid()) {
		return fmt.Errorf("size %q: want WIDTHxHEIGHT in pixels from 1 to %d, such as 12x6", text, maxBodySide)
	}
	*s = size
	return nil
}
