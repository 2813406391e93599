package textio

import (
	"bytes"
	"encoding"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/textpos"
)

// ParseJSON reads the one JSON value in text, as [ReadText] returns it, into
// target. Keys match in any case, and unknown ones are ignored. The options
// override that.
func ParseJSON(text []byte, target any, options ...json.Options) error {
	defaults := []json.Options{
		json.MatchCaseInsensitiveNames(true),
		jsontext.AllowDuplicateNames(true),
		jsontext.AllowInvalidUTF8(true),
	}
	return JSONError(text, json.Unmarshal(text, target, append(defaults, options...)...))
}

// ParseStrictJSON is [ParseJSON] for a format of our own, in which an unknown or
// repeated key is a mistake.
func ParseStrictJSON(text []byte, target any, options ...json.Options) error {
	return ParseJSON(text, target, json.RejectUnknownMembers(true), jsontext.AllowDuplicateNames(false), json.JoinOptions(options...))
}

// JSONError gives an error from reading text with package json or jsontext its
// place, and makes it speak of JSON, not of Go types. It returns nil for nil.
func JSONError(text []byte, err error) error {
	if err == nil {
		return nil
	}
	if placed, ok := errors.AsType[*textpos.Error](err); ok {
		return placed
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("the input is empty: expected JSON")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		place := PlaceAt(text, int(syntax.ByteOffset))
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			return PlaceAt(text, len(text)).Errorf("the JSON is cut short")
		case errors.Is(err, jsontext.ErrDuplicateName):
			return place.Errorf("the key %q is given twice", syntax.JSONPointer.LastToken())
		}
		return place.Errorf("malformed JSON: %w", syntax.Err)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return &textpos.Error{Place: PlaceAt(text, int(semantic.ByteOffset)), Err: describeMismatch(semantic)}
	}
	return err
}

// describeMismatch says why well-formed JSON does not fit its target.
func describeMismatch(mismatch *json.SemanticError) error {
	if errors.Is(mismatch.Err, json.ErrUnknownName) {
		return Unknown("key", mismatch.JSONPointer.LastToken(), jsonKeys(mismatch.GoType))
	}
	badNumber := errors.Is(mismatch.Err, strconv.ErrSyntax) || errors.Is(mismatch.Err, strconv.ErrRange)
	if mismatch.Err != nil && !badNumber {
		if mismatch.JSONKind == '"' && readsText(mismatch.GoType) {
			return ValueError{mismatch.Err}
		}
		return mismatch.Err // the target's own method has said what is wrong
	}
	keys := slices.DeleteFunc(slices.Collect(mismatch.JSONPointer.Tokens()), isArrayIndex)
	subject := "the JSON"
	if len(keys) > 0 {
		subject = strconv.Quote(strings.Join(keys, "."))
	}
	found := foundKinds[mismatch.JSONKind]
	if badNumber {
		found += " " + string(mismatch.JSONValue[:min(len(mismatch.JSONValue), 30)])
	}
	return errors.New(subject + " needs " + jsonKind(mismatch.GoType) + ", found " + found)
}

// A ValueError reports a JSON string that stands where one should, but that its
// target's UnmarshalText refuses.
type ValueError struct{ error }

func (e ValueError) Unwrap() error { return e.error }

func readsText(t reflect.Type) bool {
	unmarshaler := reflect.TypeFor[encoding.TextUnmarshaler]()
	return t.Implements(unmarshaler) || reflect.PointerTo(t).Implements(unmarshaler)
}

var foundKinds = [256]string{'n': "null", 't': "bool", 'f': "bool", '"': "string", '0': "number", '{': "object", '[': "array"}

func isArrayIndex(token string) bool { return strings.Trim(token, "0123456789") == "" }

// jsonKind says what JSON fits a Go type.
func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice, reflect.Array:
		return "an array"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	}
	return "a whole number within range"
}

// jsonKeys lists the keys of a struct.
func jsonKeys(t reflect.Type) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return keys
}
