package shape

import (
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A Named is a shape of a [Set], with its letter.
type Named struct {
	Name  string
	Shape Shape
}

// A family is the polyominoes of one area.
type family struct {
	name string
	// letters names the free polyominoes in the order of Polyominoes. A prime
	// marks one whose canonical form is the mirror image of its letter.
	letters string
}

// families is indexed by area, from 1. The hexominoes take Kadon's letters,
// with a digit where several share one, as in David Goodger's Polyform Puzzler.
func families() []family {
	return []family{
		{"monominoes", "O"},
		{"dominoes", "I"},
		{"trominoes", "I L"},
		{"tetrominoes", "I O L' S' T"},
		{"pentominoes", "I U P L' N Y V W T F Z' X"},
		{"hexominoes", "I O U G C P N D L N1 S Y Y1 H E J A R Q K V W M T F F1 Z Z1 W1 F2 W2 F3 T1 X X1"},
	}
}

const oneSidedPrefix = "one-sided-"

// SetNames returns the names that [Set] knows: the free sets from the
// monominoes to the hexominoes, then the one-sided ones.
func SetNames() []string {
	var free, oneSided []string
	for _, f := range families() {
		free = append(free, f.name)
		oneSided = append(oneSided, oneSidedPrefix+f.name)
	}
	return append(free, oneSided...)
}

// Set returns the shapes of a named set, such as "pentominoes" or
// "one-sided-tetrominoes", and the equivalence under which they all differ.
//
// In a one-sided set a mirror image follows its twin and takes its letter in
// lower case, except for the tetrominoes J and Z.
func Set(name string) ([]Named, Equivalence, error) {
	base, oneSided := strings.CutPrefix(strings.ToLower(name), oneSidedPrefix)
	e := Free
	if oneSided {
		e = OneSided
	}
	for i, f := range families() {
		if f.name == base {
			shapes, err := Polyominoes(i+1, Free)
			return lettered(shapes, strings.Fields(f.letters), e), e, err
		}
	}
	return nil, e, textio.Unknown("set", name, SetNames())
}

func lettered(shapes []Shape, letters []string, e Equivalence) []Named {
	var set []Named
	for i, s := range shapes {
		twin, _ := s.Transformed(Transform{Flip: true}).Canonical(OneSided)
		letter, mirrored := strings.CutSuffix(letters[i], "'")
		if mirrored {
			s, twin = twin, s
		}
		set = append(set, Named{letter, s})
		if e == OneSided && twin != s {
			set = append(set, Named{twinLetter(letter, s.area), twin})
		}
	}
	return set
}

func twinLetter(letter string, area int) string {
	if area == 4 {
		return map[string]string{"L": "J", "S": "Z"}[letter]
	}
	return strings.ToLower(letter)
}
