package tiled

import (
	"bytes"

	"github.com/gridkit/gridkit/level/internal/editor"
)

// UnmarshalJSON reads an array of numbers or a base64 string. Neither is
// decoded before its size has been checked.
func (d *data) UnmarshalJSON(text []byte) error {
	d.at = text
	if text[0] != '"' {
		d.numbers = editor.NewNumbers(text)
		return nil
	}
	var encoded string
	err := editor.DecodePart(text, &encoded)
	d.base64 = []byte(encoded)
	return err
}

// UnmarshalJSON reads a list of properties, or the object of Tiled before 1.2.
func (p *properties) UnmarshalJSON(text []byte) error {
	values := map[string]editor.Raw{}
	var list []struct {
		Name  string     `json:"name"`
		Value editor.Raw `json:"value"`
	}
	err := decodeListOrObject(text, &list, &values)
	for _, property := range list {
		values[property.Name] = property.Value
	}
	*p = properties{}
	for name, value := range values {
		(*p)[name] = isOn(string(bytes.Trim(value, `"`)))
	}
	return err
}

// UnmarshalJSON reads a list of tiles, or the object of Tiled before 1.2.
func (t *tiles) UnmarshalJSON(text []byte) error {
	byID := map[uint32]tile{}
	var list []tile
	err := decodeListOrObject(text, &list, &byID)
	for _, tile := range list {
		byID[tile.ID] = tile
	}
	*t = byID
	return err
}

func decodeListOrObject(text []byte, list, object any) error {
	if text[0] == '{' {
		return editor.DecodePart(text, object)
	}
	return editor.DecodePart(text, list)
}
