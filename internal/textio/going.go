package textio

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"unicode/utf8"
)

// DecodeJSON is going: use [ParseJSON].
func DecodeJSON(text []byte, target any) error {
	return describeJSON(text, json.Unmarshal(text, target))
}

// DecodeStrictJSON is going: use [ParseStrictJSON].
func DecodeStrictJSON(text []byte, target any) error {
	return ParseStrictJSON(text, target)
}

func describeJSON(text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		switch {
		case len(bytes.TrimSpace(text)) == 0:
			return errors.New("the input is empty: expected JSON")
		case errors.Is(json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF):
			return PlaceAt(text, len(text)).Errorf("the JSON is cut short")
		}
		return PlaceAt(text, int(syntax.Offset)-1).Errorf("malformed JSON: %w", syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		subject := "the JSON"
		if mismatch.Field != "" {
			subject = `"` + mismatch.Field + `"`
		}
		return PlaceAt(text, int(mismatch.Offset)-1).Errorf("%s needs %s, found %s", subject, jsonKind(mismatch.Type), mismatch.Value)
	}
	return err
}

// Decode is going: use [ToUTF8].
func Decode(data []byte) ([]byte, Encoding, error) {
	text, err := ToUTF8(data)
	return text, Encoding{data}, err
}

// Encoding is going: use [EncodeLike].
type Encoding struct{ original []byte }

// Encode is going: use [EncodeLike].
func (e Encoding) Encode(text []byte) []byte {
	data, _ := EncodeLike(e.original, text)
	return data
}

// NextRune is going: use utf8.DecodeRune.
func NextRune(text []byte) (rune, int) { return utf8.DecodeRune(text) }

// ValidUTF8 is going: use bytes.ToValidUTF8.
func ValidUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	return bytes.ToValidUTF8(text, []byte("\ufffd"))
}
