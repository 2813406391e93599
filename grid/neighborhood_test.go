package grid

import (
	"slices"
	"strings"
	"testing"
)

func TestParseNeighborhood(t *testing.T) {
	for text, want := range map[string]string{
		" Knight ":          Knight().String(),
		"1,0 0,1 -1,0 0,-1": "4",
		"0, 1  2,-1 0,1":    "2,-1 0,1",
		"":                  "a neighbourhood has 1 to 255 offsets, not 0",
		"6":                 `"6" is not a neighbourhood`,
		"1,0 0,0":           "offset 0,0 is not allowed",
		"1025,0":            "offset 1025,0 is too long",
	} {
		n, err := ParseNeighborhood(text)
		if err == nil && n.String() != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want %q", text, n, err, want)
		}
	}
}

func TestNeighborhoodAsText(t *testing.T) {
	custom, _ := ParseNeighborhood("1,0 -2,3")
	for _, want := range []Neighborhood{{}, Four(), Hex(), custom} {
		got := Knight()
		text, err := want.MarshalText()
		if err != nil || got.UnmarshalText(text) != nil || !got.Equal(want) {
			t.Errorf("%q reads back as %q, %v", want, got, err)
		}
	}
	if text, err := Four().Wrapped().MarshalText(); err == nil {
		t.Errorf("a torus is written as %q", text)
	}
}

func TestNeighborsEqualOracleAndReverse(t *testing.T) {
	for s := range samples(t) {
		p, size := s.anyCell(), s.set.Size()
		got := s.n.AppendNeighbors(nil, p, size)
		if want, _ := slowNeighbors(p, s.n, size); !slices.Equal(got, want) {
			t.Fatalf("neighbours of %v are %v, want %v, with %s", p, got, want, s)
		}
		for _, q := range got {
			if !slices.Contains(s.n.Reversed().AppendNeighbors(nil, q, size), p) {
				t.Fatalf("%v is not a reversed neighbour of %v, with %s", p, q, s)
			}
		}
	}
}

func FuzzParseNeighborhood(f *testing.F) {
	f.Add("hex")
	f.Add("1,0 -2, 3")
	f.Fuzz(func(t *testing.T, text string) {
		n, err := ParseNeighborhood(text)
		if err != nil {
			return
		}
		if again, err := ParseNeighborhood(n.String()); err != nil || !slices.Equal(again.Offsets(1), n.Offsets(1)) {
			t.Errorf("%q prints as %q, which reads back as %q, %v", text, n, again, err)
		}
	})
}
