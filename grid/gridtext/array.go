package gridtext

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// maxArrayBytes has room for two grids of 10,000x10,000 as JSON.
const maxArrayBytes = 512 << 20

const (
	openers = "[{("
	closers = "]})"
	quotes  = `"'“‘`
)

var (
	// arrayLine matches the first line of an array with brackets.
	arrayLine = textio.LazyRegexp(`^(?:` +
		`[\[{(]\s*(?:$|[\[{("'“‘]|[^\s\pL\])}]+\s*[\s,;\])}]|(?:\pL|(?i:true|false))\s*[\s,;\]]|[\w.!]+\s*[\[{(])` + // it begins the line
		`|[\pL_$][^=]*=\s*[\w\s.:<>!&,]*(?:[\[{(]|\w\])` + // it is assigned
		`|[\pL_$][^=]*\]\s*=\s*["'“‘]` + // its rows are assigned
		`|[\pL_$\[][\w\s.:<>!,\[\]]*[\[{(]\s*(?:$|[\[{]|[\w.!]+[\[(]|["'][^"']*["'],|\([\d"'])` + // it follows a type or a call
		`)`)
	// stringLine matches a line that is one quoted row.
	stringLine = textio.LazyRegexp(`^(?:[\pL_$][^="']*=|[\w.]+\(|\+)?\s*(?:"[^"]*"|'[^']*'|“[^”]*”)[\s,;+)\\]*(?://.*)?$`)
	// jsonObject matches the start of a JSON object.
	jsonObject = textio.LazyRegexp(`^\s*\{\s*"[^"]*"\s*:`)
)

// findArray reports whether the grid is written as source code, and if so skips
// the words above it.
func (s *sample) findArray() bool {
	if s.syntax.Layout.Separator != "" || s.syntax.claims(openers+closers+`"`) {
		return false
	}
	for i, l := range s.lines {
		text := strings.TrimSpace(l.text[:min(len(l.text), longestTitle)])
		if strings.ContainsAny(text, openers+quotes) && (arrayLine().MatchString(text) || areStrings(s.lines[i:])) {
			s.skipLines = l.number - 1
			return true
		}
		isSize := len(numbersOf(text)) == 2 && i == 0
		if !hasWord(text) && !isSize && !strings.HasPrefix(text, "/") && !strings.HasSuffix(text, "=") {
			return false
		}
	}
	return false
}

// areStrings reports whether the first line is a quoted row, and no quoted title.
func areStrings(lines []line) bool {
	return all(lines[:min(2, len(lines))], func(l line) bool { return stringLine().MatchString(strings.TrimSpace(l.text)) })
}

// openArray reads the rest of the text, and finds the array in it.
func (r *Reader) openArray(source io.Reader) error {
	text, err := textio.ReadText(source, maxArrayBytes)
	if err != nil {
		return err
	}
	var start, end, number int
	for line := range bytes.Lines(text) {
		number++
		if number <= r.form.skipLines {
			start += len(line)
		} else if r.form.closesFence(line) {
			break
		}
		end += len(line)
	}
	if jsonObject().Match(text[start:min(end, start+longestTitle)]) {
		return r.openMember(text[:end], start, "grid")
	}
	r.array = newArrayScanner(r, text[:end], start)
	return nil
}

// NewJSONReader returns a Reader of the grid under a key of the JSON object in
// text: an array of rows, each an array or a string.
func NewJSONReader(text []byte, key string, syntax Syntax) (*Reader, error) {
	r := newReader(syntax)
	return r, r.openMember(text, 0, key)
}

// openMember finds the array under a key of the object that begins at start.
func (r *Reader) openMember(text []byte, start int, key string) error {
	from, to, err := findMember(text, start, key)
	switch {
	case err != nil:
		return textio.JSONError(text, err)
	case to == 0:
		return fmt.Errorf("%q is missing: it needs rows, such as [[1,0],[0,0]]", key)
	case text[from] != '[':
		return textio.PlaceAt(text, from).Errorf("%q needs rows, such as [[1,0],[0,0]]", key)
	}
	r.array = newArrayScanner(r, text[:to], from)
	r.array.isJSON = true
	return nil
}

// findMember returns the offsets of the value under a key, or 0 and 0.
func findMember(text []byte, start int, key string) (from, to int, err error) {
	object := text
	if start > 0 { // with blanks in place of the title, the decoder's offsets are the text's
		object = append(bytes.Repeat([]byte(" "), start), text[start:]...)
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(object), jsontext.AllowInvalidUTF8(true))
	if _, err := decoder.ReadToken(); err != nil {
		return 0, 0, err
	}
	for decoder.PeekKind() != '}' {
		name, err := decoder.ReadToken()
		if err != nil {
			return 0, 0, err
		}
		isWanted := strings.EqualFold(name.String(), key)
		value, err := decoder.ReadValue()
		if err != nil {
			return 0, 0, err
		}
		if isWanted {
			to = int(decoder.InputOffset())
			from = to - len(value)
		}
	}
	if _, err := decoder.ReadToken(); err != nil {
		return 0, 0, err
	}
	rest := bytes.TrimLeft(text[decoder.InputOffset():], " \t\n")
	if len(rest) > 0 {
		return 0, 0, &textpos.Error{Place: textio.PlaceAt(text, len(text)-len(rest)), Err: ErrSecondGrid}
	}
	return from, to, nil
}

// ErrSecondGrid reports a text with several arrays or JSON objects.
var ErrSecondGrid = errors.New("more follows the grid here, but only one grid is wanted: remove the rest")
