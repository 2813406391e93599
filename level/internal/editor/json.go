package editor

import (
	"bytes"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/internal/textio"
)

// maxDepth is how deeply XML elements, or JSON objects and arrays, may nest.
const maxDepth = 256

// maxItems is how many XML elements a file may hold, and how many items a JSON
// array may, leaving aside the cells of layers.
const maxItems = 1 << 20

// DecodeJSON reads the file into target. Only arrays under the given keys may
// be longer than the limit on items.
func (s *Source) DecodeJSON(target any, cellKeys ...string) error {
	s.mendText()
	if err := s.checkJSONLimits(cellKeys); err != nil {
		return err
	}
	// Editors spell their keys one way, and LDtk has some that differ only in underscores.
	return textio.ParseJSON(s.Text, target, json.MatchCaseInsensitiveNames(false))
}

// checkJSONLimits runs before package json, which would allocate a whole
// struct for each two bytes of a long array.
func (s *Source) checkJSONLimits(cellKeys []string) error {
	var commasLeft [maxDepth + 1]int // for each open bracket
	var key []byte                   // the latest string
	depth := 0
	for i := 0; i < len(s.Text) && depth >= 0; i++ {
		switch s.Text[i] {
		case '"':
			key = quoted(s.Text[i+1:])
			i += len(key) + 1
		case '[', '{':
			depth++
			if depth > maxDepth {
				return s.errorAt(i, "the JSON is nested too deeply: the limit is %d levels", maxDepth)
			}
			commasLeft[depth] = maxItems - 1
			if slices.ContainsFunc(cellKeys, func(k string) bool { return k == string(key) }) {
				commasLeft[depth] = len(s.Text)
			}
		case ']', '}':
			depth--
		case ',':
			commasLeft[depth]--
			if commasLeft[depth] < 0 && depth > 0 {
				return s.errorAt(i, "the list is too long: the limit is %d items", maxItems)
			}
		}
	}
	return nil
}

// quoted returns text up to its first unescaped quotation mark.
func quoted(text []byte) []byte {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return text[:i]
		}
	}
	return text
}

// UnmarshalJSONFrom notes where a value is, and leaves it unread. For null the
// span stays zero.
func (span *Span) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if err == nil && value.Kind() != 'n' {
		span.To = int(decoder.InputOffset())
		span.From = span.To - len(value)
	}
	return err
}

// Decode reads the next value into target, and notes where it is. It is for a
// type that has a span of its own.
func (span *Span) Decode(decoder *jsontext.Decoder, target any) error {
	from := int(decoder.InputOffset())
	err := json.UnmarshalDecode(decoder, target)
	*span = Span{from, int(decoder.InputOffset())}
	return err
}

// A Name is a JSON string that remembers where it stands.
type Name struct {
	Value string
	At    Span
}

// UnmarshalJSONFrom reads a string.
func (n *Name) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	return n.At.Decode(decoder, &n.Value)
}

// TopKeys returns the keys of the JSON object that head begins with, as far as
// it goes, and whether the object ends within it.
func TopKeys(head []byte) (keys map[string]bool, whole bool) {
	keys = map[string]bool{}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(head), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if first, _ := decoder.ReadToken(); first.Kind() != '{' {
		return keys, false
	}
	for {
		token, _ := decoder.ReadToken()
		if token.Kind() != '"' {
			return keys, token.Kind() == '}'
		}
		keys[token.String()] = true
		if decoder.SkipValue() != nil {
			return keys, false
		}
	}
}
