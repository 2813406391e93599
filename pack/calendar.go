package pack

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/gridkit/gridkit/grid"
)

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
