package pack

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/shape"
)

// ParseCopies reads "2", "0-3", "1+" or "any".
func ParseCopies(text string) (Copies, error) {
	copies, ok := parseCopies(text)
	if !ok {
		return Copies{}, errors.New("a count is a number up to a billion, a range such as 0-3 or 1+, or any")
	}
	return copies, copies.validate()
}

func parseCopies(text string) (copies Copies, ok bool) {
	number := func(digits string) (int, bool) {
		n, err := strconv.Atoi(digits)
		return n, err == nil && n <= MaxCopies
	}
	if strings.EqualFold(text, "any") {
		return AtLeast(0), true
	}
	if n, ok := number(text); ok {
		return Exactly(n), true
	}
	if from, open := strings.CutSuffix(text, "+"); open {
		least, ok := number(from)
		return AtLeast(least), ok
	}
	from, to, _ := strings.Cut(text, "-")
	least, hasLeast := number(from)
	most, hasMost := number(to)
	return Between(least, most), hasLeast && hasMost
}

// AddSet adds the pieces of a set of [shape.SetNames], each with so many copies.
// A colon picks some by their letters, as in "pentominoes:UXY". A one-sided set
// makes the puzzle one-sided. A letter that is already a piece's name gets the
// area added, so the T tetromino becomes T4 after the pentominoes.
func (p *Puzzle) AddSet(name string, copies Copies) error {
	name, letters, some := strings.Cut(name, ":")
	set, equivalence, err := shape.Set(name)
	if err != nil {
		return err
	}
	if some {
		if set, err = pick(set, letters); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for _, member := range set {
		if slices.ContainsFunc(p.Pieces, func(other Piece) bool { return other.Name == member.Name }) {
			member.Name += strconv.Itoa(member.Shape.Area())
		}
		p.Pieces = append(p.Pieces, Piece{member.Name, member.Shape, copies})
	}
	p.OneSided = p.OneSided || equivalence == shape.OneSided
	return nil
}

// pick returns the members named in a run of letters, each perhaps with a digit.
func pick(set []shape.Named, letters string) ([]shape.Named, error) {
	names := make([]string, len(set))
	for i, member := range set {
		names[i] = member.Name
	}
	var picked []shape.Named
	for rest := letters; rest != "" || picked == nil; {
		_, size := textio.NextRune([]byte(rest))
		after := strings.TrimLeft(rest[min(size, len(rest)):], "0123456789")
		name := rest[:len(rest)-len(after)]
		i := slices.Index(names, name)
		if i < 0 {
			return nil, fmt.Errorf("no piece is called %q; use %s", name, textio.List(names, "or"))
		}
		picked, rest = append(picked, set[i]), after
	}
	return picked, nil
}

// Calendar returns A-Puzzle-A-Day for a date: eight pieces that cover every
// cell but that month and that day.
func Calendar(month time.Month, day int) (*Puzzle, error) {
	const side, monthsAcross, leapYear = 7, 6, 2000
	if month < time.January || month > time.December {
		return nil, fmt.Errorf("impossible date: there is no month %d; use 1 to 12", month)
	}
	if last := time.Date(leapYear, month+1, 0, 0, 0, 0, 0, time.UTC).Day(); day < 1 || day > last {
		return nil, fmt.Errorf("impossible date: %v has no day %d; use 1 to %d", month, day, last)
	}
	board, err := grid.NewBits(side, side)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{Board: board.Not(), Labels: make(map[image.Point]string)}
	label := func(at image.Point, text string, shown bool) {
		p.Labels[at] = text
		p.Board.Set(at, shown)
	}
	for i := range 12 {
		label(image.Pt(i%monthsAcross, i/monthsAcross), time.Month(i + 1).String()[:3], time.Month(i+1) == month)
	}
	for i := range 31 {
		label(image.Pt(i%side, 2+i/side), strconv.Itoa(i+1), i+1 == day)
	}
	return p, errors.Join(p.AddSet("pentominoes:LNPUVYZ", Copies{}), p.AddSet("hexominoes:O", Copies{}))
}
