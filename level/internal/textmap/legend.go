package textmap

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

// A Legend says what the characters of a map mean. A blank is void, unless the
// legend lists it.
type Legend struct {
	// Wall and Floor each begin with their usual character. Any other floor
	// character is a marker of that name.
	Wall, Floor string
	// Collectible is the floor character of a collectible, if there is one.
	Collectible string
	// Roles lists what the map must hold exactly once.
	Roles []Role
	// NoBlanks makes a blank a stray character as well as void.
	NoBlanks bool
	// Remarks holds advice on particular stray characters.
	Remarks map[rune]help.Message
}

// A Role is something of which a map holds exactly one, on the floor.
type Role struct {
	Class string // the marker's class, and its name in messages
	Chars string
	Rule  string // broken by none and by several
}

// extend returns the legend with the characters of opts added.
func (l Legend) extend(opts level.Options) (Legend, error) {
	for _, r := range opts.Wall {
		if strings.ContainsRune(l.walkable(), r) {
			return l, fmt.Errorf("%q cannot be a wall: in this format it is floor", r)
		}
	}
	for _, r := range opts.Floor {
		if strings.ContainsRune(l.Wall, r) {
			return l, fmt.Errorf("%q cannot be floor: in this format it is a wall", r)
		}
	}
	l.Wall += opts.Wall
	l.Floor += opts.Floor
	return l, nil
}

// Chars returns every character of the legend.
func (l Legend) Chars() string { return l.Wall + l.walkable() }

func (l Legend) walkable() string {
	chars := l.Floor + l.Collectible
	for _, role := range l.Roles {
		chars += role.Chars
	}
	return chars
}

func first(chars string) rune {
	r, _ := utf8.DecodeRuneInString(chars)
	return r
}

// listChars names each character once, as in "0, 1 or a blank".
func listChars(chars, conjunction string) string {
	var names []string
	for i, r := range chars {
		switch {
		case strings.IndexRune(chars, r) < i:
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			names = append(names, string(r))
		default:
			names = append(names, textio.Describe(r))
		}
	}
	return textio.List(names, conjunction)
}

// stray explains a character that is not in the legend.
func (l Legend) stray(r rune) level.Fault {
	allowed := l.Chars()
	if !l.NoBlanks {
		allowed += " "
	}
	return level.Fault{
		Message: fmt.Sprintf("the map has %s, but a cell must be %s", textio.Describe(r), listChars(allowed, "or")),
		Help:    l.advise(r),
	}
}

func (l Legend) advise(r rune) help.Message {
	lookAlikes := map[rune]string{'O': "0", 'o': "0", 'l': "1", 'I': "1"}
	meant, ok := lookAlikes[r]
	if !ok {
		meant = strings.ToUpper(textio.Fold([]byte(string(r))))
	}
	switch {
	case !l.Remarks[r].IsZero():
		return l.Remarks[r]
	case r == utf8.RuneError:
		return help.Textf("save the file as UTF-8")
	case unicode.IsSpace(r) && l.NoBlanks, meant == "", unicode.IsControl(r) && r != '\t':
		return help.Textf("delete it, or put a cell in its place")
	case r == '\t':
		return help.Textf("replace it with blanks: a tab is one character, however wide your editor draws it")
	case meant == " ":
		return help.Textf("replace it with an ordinary blank")
	case strings.Contains(l.Chars(), meant):
		return help.Textf("did you mean %s?", textio.Describe(first(meant)))
	}
	value := string(r)
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		value = "'" + value + "'" // for the shell
	}
	return help.Textf("if your game knows this character, say as a door or an enemy, accept it with %v or %v",
		help.Set("floor", value), help.Set("wall", value))
}
