package textio

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
)

// DecodeJSON reads the one JSON value in text, as [ReadText] returns it, into
// target. Its errors name the place and speak of JSON, not of Go types.
func DecodeJSON(text []byte, target any) error {
	return describeJSON(text, json.Unmarshal(text, target))
}

// DecodeStrictJSON is [DecodeJSON] for a format of our own, in which an unknown
// key is a mistake.
func DecodeStrictJSON(text []byte, target any) error {
	if !json.Valid(text) {
		return DecodeJSON(text, target)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(target)
	if err == nil {
		return nil
	}
	// encoding/json has no type for this error.
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		keys := jsonKeys(reflect.TypeOf(target), map[reflect.Type]bool{})
		return &Error{Place: PlaceAt(text, bytes.Index(text, []byte(quoted))), Err: Unknown("key", strings.Trim(quoted, `"`), keys)}
	}
	return describeJSON(text, err)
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

// jsonKeys lists the keys that t accepts, at any depth.
func jsonKeys(t reflect.Type, seen map[reflect.Type]bool) []string {
	if seen[t] {
		return nil
	}
	seen[t] = true
	var keys []string
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return jsonKeys(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
				keys = append(keys, key)
			}
			keys = append(keys, jsonKeys(field.Type, seen)...)
		}
	}
	return keys
}
