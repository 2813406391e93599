package grid

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// The limits of a custom neighbourhood.
const (
	maxOffsets = 255 // so that a count fits in a byte
	maxReach   = 1024
)

// A Neighborhood is an immutable set of offsets, on a plane or on a torus. The
// neighbours of a cell are the distinct other cells that its offsets land on.
//
// The zero value has no offsets. In options, it stands for the job's default.
type Neighborhood struct {
	name    string
	offsets [2][]image.Point // for even and for odd rows, in reading order
	wrap    bool
}

func uniform(name string, offsets ...image.Point) Neighborhood {
	return Neighborhood{name: name, offsets: [2][]image.Point{offsets, offsets}}
}

var (
	four  = uniform("4", []image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}...)
	eight = uniform("8", []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}...)

	knight = uniform("knight", []image.Point{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}...)

	hex = Neighborhood{name: "hex", offsets: [2][]image.Point{
		{{-1, -1}, {0, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}},
		{{0, -1}, {1, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}},
	}}
)

// Four returns the neighbourhood of cells that share a side.
func Four() Neighborhood { return four }

// Eight returns the neighbourhood of cells that share a side or a corner.
func Eight() Neighborhood { return eight }

// Knight returns the neighbourhood of a chess knight's jumps.
func Knight() Neighborhood { return knight }

// Hex returns the six neighbours of a grid whose odd rows are shifted right by
// half a cell.
func Hex() Neighborhood { return hex }

// NewNeighborhood returns the neighbourhood with these offsets, in any order.
// They need not be symmetric. There are 1 to 255 of them, each at most 1024
// cells long each way; a repeated offset counts once.
func NewNeighborhood(offsets ...image.Point) (Neighborhood, error) {
	offsets = slices.Clone(offsets)
	slices.SortFunc(offsets, ReadingOrder)
	offsets = slices.Compact(offsets)
	if len(offsets) == 0 || len(offsets) > maxOffsets {
		return Neighborhood{}, fmt.Errorf("a neighbourhood has 1 to %d offsets, not %d", maxOffsets, len(offsets))
	}
	words := make([]string, len(offsets))
	for i, d := range offsets {
		words[i] = fmt.Sprintf("%d,%d", d.X, d.Y)
		if d == (image.Point{}) {
			return Neighborhood{}, errors.New("offset 0,0 is not allowed: a cell is not its own neighbour")
		}
		if !d.In(image.Rect(-maxReach, -maxReach, maxReach+1, maxReach+1)) {
			return Neighborhood{}, fmt.Errorf("offset %s is too long: each part is from -%d to %d", words[i], maxReach, maxReach)
		}
	}
	for _, named := range []Neighborhood{four, eight, knight} {
		if slices.Equal(offsets, named.offsets[0]) {
			return named, nil
		}
	}
	return uniform(strings.Join(words, " "), offsets...), nil
}

// ParseNeighborhood reads "4", "8", "knight", "hex" or "DX,DY DX,DY …".
func ParseNeighborhood(text string) (Neighborhood, error) {
	for _, named := range []Neighborhood{four, eight, knight, hex} {
		if strings.EqualFold(strings.TrimSpace(text), named.name) {
			return named, nil
		}
	}
	var offsets []image.Point
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ", ", ",")) {
		offset, ok := textio.ParsePair(word, ",")
		if !ok {
			return Neighborhood{}, fmt.Errorf(`%q is not a neighbourhood: use 4, 8, knight, hex or offsets such as "1,0 0,1"`, word)
		}
		offsets = append(offsets, offset)
	}
	return NewNeighborhood(offsets...)
}

// String returns the offsets as [ParseNeighborhood] reads them. It leaves out
// whether they wrap.
func (n Neighborhood) String() string { return n.name }

// MarshalText returns what [Neighborhood.String] does. It refuses a neighbourhood
// that wraps, which the text could not tell from one that does not.
func (n Neighborhood) MarshalText() ([]byte, error) {
	if n.wrap {
		return nil, errors.New("a wrapped neighbourhood has no text form")
	}
	return []byte(n.name), nil
}

// UnmarshalText reads the offsets as [ParseNeighborhood] does, and an empty text
// as the zero value.
func (n *Neighborhood) UnmarshalText(text []byte) (err error) {
	*n = Neighborhood{}
	if len(text) > 0 {
		*n, err = ParseNeighborhood(string(text))
	}
	return err
}

// Wrapped returns n on a torus, where opposite edges of the grid meet.
func (n Neighborhood) Wrapped() Neighborhood {
	n.wrap = true
	return n
}

// Wraps reports whether n is on a torus.
func (n Neighborhood) Wraps() bool { return n.wrap }

// Or returns n, or fallback if n has no offsets. The result wraps if n does.
func (n Neighborhood) Or(fallback Neighborhood) Neighborhood {
	if n.Len() > 0 {
		return n
	}
	fallback.wrap = fallback.wrap || n.wrap
	return fallback
}

// Equal reports whether n and other have the same offsets and wrap alike.
func (n Neighborhood) Equal(other Neighborhood) bool {
	return n.name == other.name && n.wrap == other.wrap
}

// Len returns the number of offsets.
func (n Neighborhood) Len() int { return len(n.offsets[0]) }

// Offsets returns the offsets of a cell in row y, in reading order. Only those
// of [Hex] depend on the row.
func (n Neighborhood) Offsets(y int) []image.Point { return slices.Clone(n.offsets[y&1]) }

// Staggered reports whether odd rows are shifted right, as under [Hex].
func (n Neighborhood) Staggered() bool { return n.name == hex.name }

// Reversed returns the neighbourhood in which a is a neighbour of b exactly
// when, under n, b is a neighbour of a. It equals n if n is symmetric.
func (n Neighborhood) Reversed() Neighborhood {
	if n.Len() == 0 || n.Staggered() {
		return n
	}
	offsets := n.Offsets(0)
	for i, d := range offsets {
		offsets[i] = d.Mul(-1)
	}
	reversed, _ := NewNeighborhood(offsets...) // negating keeps offsets valid
	reversed.wrap = n.wrap
	return reversed
}

// Check returns an error if n is not defined on a grid of this size: [Hex] wraps
// only at an even height. [FindRegions] and [Search] call it. The jobs that return
// no error leave that to the caller, and otherwise apply the offsets as they are.
func (n Neighborhood) Check(size image.Point) error {
	if n.wrap && n.Staggered() && size.Y%2 != 0 {
		return fmt.Errorf("hex wraps only at an even height, not at %d", size.Y)
	}
	return nil
}

// AppendNeighbors appends to dst the neighbours of p, a cell in a grid of this
// size. On a small torus, where offsets coincide or land on p itself, each
// other cell is appended once.
func (n Neighborhood) AppendNeighbors(dst []image.Point, p, size image.Point) []image.Point {
	bounds := image.Rectangle{Max: size}
	first := len(dst)
	wrapped := false
	for _, d := range n.offsets[p.Y&1] {
		q := p.Add(d)
		if !q.In(bounds) {
			if !n.wrap || bounds.Empty() {
				continue
			}
			q = q.Mod(bounds)
			wrapped = true
		}
		if !wrapped || (q != p && !slices.Contains(dst[first:], q)) {
			dst = append(dst, q)
		}
	}
	return dst
}

// adjacent reports whether n is four or eight neighbours on a plane, which have
// faster code than the rest.
func (n Neighborhood) adjacent() bool { return n.Equal(four) || n.Equal(eight) }
