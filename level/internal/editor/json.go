package editor

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/gridkit/gridkit/internal/textio"
)

// MaxDepth is how deeply XML elements, or JSON objects and arrays, may nest.
const MaxDepth = 256

// MaxItems is how many XML elements a file may hold, and how many items a JSON
// array may, leaving aside the cells of layers.
const MaxItems = 1 << 20

// DecodeJSON reads the file into target. Only arrays under the given keys may
// be longer than MaxItems.
func (s *Source) DecodeJSON(target any, cellKeys ...string) error {
	if err := s.checkJSONLimits(cellKeys); err != nil {
		return err
	}
	return s.Located(textio.DecodeJSON(s.Text, target))
}

// Located gives an error from [DecodePart] its place in s.
func (s *Source) Located(err error) error {
	if inner, ok := errors.AsType[*partError](err); ok {
		return s.Errorf(inner.part, "%s", inner.message)
	}
	return err
}

// checkJSONLimits runs before package json, which would allocate a whole
// struct for each two bytes of a long array.
func (s *Source) checkJSONLimits(cellKeys []string) error {
	var room [MaxDepth + 1]int // how many more commas each open bracket may hold
	var key []byte             // the latest string
	depth := 0
	for i := 0; i < len(s.Text) && depth >= 0; i++ {
		switch s.Text[i] {
		case '"':
			key = quoted(s.Text[i+1:])
			i += len(key) + 1
		case '[', '{':
			if depth++; depth > MaxDepth {
				return s.Errorf(s.Text[i:], "the JSON is nested too deeply: the limit is %d levels", MaxDepth)
			}
			room[depth] = MaxItems - 1
			if slices.ContainsFunc(cellKeys, func(k string) bool { return k == string(key) }) {
				room[depth] = len(s.Text)
			}
		case ']', '}':
			depth--
		case ',':
			if room[depth]--; room[depth] < 0 && depth > 0 {
				return s.Errorf(s.Text[i:], "the list is too long: the limit is %d items", MaxItems)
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

// A partError is a fault in a part of a Source that was decoded on its own.
type partError struct {
	part    []byte
	message string
}

func (e *partError) Error() string { return e.message }

// DecodePart is for UnmarshalJSON methods. Its errors keep their place in the
// whole file.
func DecodePart(part []byte, target any) error {
	err := textio.DecodeJSON(part, target)
	at, ok := errors.AsType[*textio.Error](err)
	if !ok {
		return err
	}
	for range at.Line - 1 {
		_, part, _ = bytes.Cut(part, []byte{'\n'})
	}
	return &partError{part[min(at.Column-1, len(part)):], at.Err.Error()}
}

// Raw is a JSON value that is left as text. Unlike [json.RawMessage] it is a
// slice of the file, not a copy, so that [Source.Place] can find it.
type Raw []byte

// UnmarshalJSON keeps the text. It leaves r nil for null.
func (r *Raw) UnmarshalJSON(text []byte) error {
	if string(text) != "null" {
		*r = text
	}
	return nil
}

// A Name is a JSON string that remembers where it stands.
type Name struct {
	Value string
	At    []byte
}

// UnmarshalJSON reads a string.
func (n *Name) UnmarshalJSON(text []byte) error {
	n.At = text
	return DecodePart(text, &n.Value)
}

// TopKeys returns the keys of the JSON object that head begins with, as far as
// it goes, and whether the object ends within it.
func TopKeys(head []byte) (keys map[string]bool, whole bool) {
	keys = map[string]bool{}
	decoder := json.NewDecoder(bytes.NewReader(head))
	if first, _ := decoder.Token(); first != json.Delim('{') {
		return keys, false
	}
	for {
		token, _ := decoder.Token()
		key, ok := token.(string)
		if !ok {
			return keys, token == json.Delim('}')
		}
		keys[key] = true
		if decoder.Decode(new(json.RawMessage)) != nil {
			return keys, false
		}
	}
}
