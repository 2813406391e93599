package pack

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridkit/gridkit/shape"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want %q", err, want)
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	drawn := func(drawing string) shape.Shape { return must(shape.Parse(drawing))(t) }
	place := func(name string, cells ...image.Point) func(*Puzzle) {
		return func(p *Puzzle) {
			p.Placed = append(p.Placed, Placement{Piece: name, Cells: appendCells(nil, slices.Values(cells))})
		}
	}
	for want, spoil := range map[string]func(*Puzzle){
		"no board":                 func(p *Puzzle) { p.Board = nil },
		"every cell is solid":      func(p *Puzzle) { p.Board.Invert() },
		"limit is 1048576 cells":   func(p *Puzzle) { p.Board = rectangle(t, 1025, 1024) },
		"no pieces":                func(p *Puzzle) { p.Pieces = nil },
		"1025 pieces":              func(p *Puzzle) { p.Pieces = slices.Repeat(p.Pieces[:1], MaxPieces+1) },
		`"S" is empty`:             func(p *Puzzle) { p.Pieces[0].Shape = shape.Shape{} },
		`"S" is disconnected`:      func(p *Puzzle) { p.Pieces[0].Shape = drawn("#./.#") },
		`"S", the pieces pass`:     func(p *Puzzle) { p.Pieces[0].Shape = drawn(strings.Repeat("#", MaxPieceCells+1)) },
		`are called "1"`:           func(p *Puzzle) { p.Pieces[0].Name = "1" },
		"-2 is negative":           func(p *Puzzle) { p.Pieces[0].Copies = Exactly(-2) },
		"from 3 down to 2":         func(p *Puzzle) { p.Pieces[0].Copies = Between(3, 2) },
		`"Q" needs cells`:          place("Q", image.Pt(0, 0)),
		"cell 4,0 is off":          place("1", image.Pt(3, 0), image.Pt(4, 0)),
		"not have that piece's":    place("1", image.Pt(0, 0), image.Pt(1, 1)),
		"is flipped over":          place("S", image.Pt(0, 0), image.Pt(1, 0), image.Pt(1, 1), image.Pt(2, 1)),
		"has 0 copies of it":       func(p *Puzzle) { p.Pieces[1].Copies = Exactly(0); place("1", image.Pt(0, 0), image.Pt(1, 0))(p) },
		"1,0 is off the board, so": func(p *Puzzle) { p.Board.Set(image.Pt(1, 0), true); place("1", image.Pt(0, 0), image.Pt(1, 0))(p) },
	} {
		p := &Puzzle{Board: rectangle(t, 4, 4), Flip: new(false), Pieces: []Piece{{Name: "S", Shape: drawn(".##/##.")}, {Shape: drawn("##")}}}
		spoil(p)
		_, err := Solve(t.Context(), p, Options{})
		wantError(t, err, want)
	}
}

func TestOptionsAreChecked(t *testing.T) {
	p := withSets(t, rectangle(t, 2, 2), "dominoes=2")
	for want, opts := range map[string]Options{"threads is -1": {Threads: -1}, "memory is -1": {Memory: -1}, "shard 3 of 2": {Shard: 3, Shards: 2}} {
		_, err := Count(t.Context(), p, opts)
		wantError(t, err, want)
	}
	_, err := Solve(t.Context(), p, Options{Distinct: true})
	wantError(t, err, "only Count and All")
	_, err = Count(t.Context(), withSets(t, rectangle(t, 258, 258), "hexominoes=any"), Options{})
	wantError(t, err, "too large to count")
}

func TestCopiesReadBackAsWritten(t *testing.T) {
	for _, c := range []Copies{{}, Exactly(0), Exactly(MaxCopies), Between(0, 3), AtLeast(0), AtLeast(2)} {
		if got, err := ParseCopies(c.String()); got != c || err != nil {
			t.Errorf("%v reads back as %v, %v", c, got, err)
		}
	}
	for _, text := range []string{"", "-1", "3-2", "1-", "1-2+", "two", "1.5", "2147483647", "0-2147483647", "99999999999"} {
		if got, err := ParseCopies(text); err == nil {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestAddSet(t *testing.T) {
	p := withSets(t, nil, "pentominoes:TX hexominoes:F1T one-sided-tetrominoes:JT")
	var names []string
	for _, piece := range p.Pieces {
		names = append(names, piece.Name)
	}
	if got := strings.Join(names, " "); got != "T X F1 T6 J T4" || p.Flips(Piece{}) {
		t.Errorf("names %s, flips %v", got, p.Flips(Piece{}))
	}
	wantError(t, p.AddSet("pentominos", Copies{}), `did you mean "pentominoes"`)
	wantError(t, p.AddSet("pentominoes:Q", Copies{}), `no piece is called "Q"`)
	wantError(t, p.AddSet("pentominoes:", Copies{}), `no piece is called ""`)
}

func TestCalendarRefusesImpossibleDates(t *testing.T) {
	must(Calendar(time.February, 29))(t)
	for want, date := range map[string][2]int{"February has no day 30": {2, 30}, "no month 13": {13, 1}, "May has no day 0": {5, 0}} {
		_, err := Calendar(time.Month(date[0]), date[1])
		wantError(t, err, want)
	}
}
