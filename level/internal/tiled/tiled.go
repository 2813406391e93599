// Package tiled reads the maps of the Tiled editor, in TMX and in JSON.
//
// Both forms are parsed into one document (xml.go, json.go). Its tilesets and
// templates are then loaded (files.go), and its layers are painted onto a
// level (layers.go, objects.go).
package tiled

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// Read returns the one level that a map holds.
func Read(r io.Reader, opts level.Options) ([]*level.Level, error) {
	source, err := editor.ReadSource(r, opts)
	if err != nil {
		return nil, err
	}
	m, err := load(source, editor.NewBudget(opts))
	if err != nil {
		return nil, err
	}
	l, err := m.build(opts.Solid)
	if err != nil {
		return nil, err
	}
	return []*level.Level{l}, nil
}

// Sniff reports whether a file that begins with head is a Tiled map.
func Sniff(head []byte) bool {
	if isXML(head) {
		return sniffXML(head)
	}
	keys, whole := editor.TopKeys(head)
	switch {
	case !keys["layers"]:
		return keys["tiledversion"] && keys["orientation"] || keys["compressionlevel"] && keys["infinite"]
	case keys["infinite"] || keys["tilewidth"] || keys["tilesets"] || bytes.Contains(head, []byte(`"tilelayer"`)):
		return true
	}
	// Old versions wrote only the height before the first layer's data.
	return !whole && keys["height"] && !keys["width"] && bytes.Contains(head, []byte(`"data"`))
}

func sniffXML(head []byte) bool {
	for decoder := newXMLDecoder(head); ; {
		token, err := decoder.Token()
		if err != nil {
			return false
		}
		if root, ok := token.(xml.StartElement); ok {
			return root.Name.Local == "map" && (&element{attributes: root.Attr}).text("tilewidth") != ""
		}
	}
}

func isXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// The kinds of file that Tiled saves. Each is the root element's name in XML,
// and the "type" in JSON.
const (
	mapFile      = "map"
	tilesetFile  = "tileset"
	templateFile = "template"
)

func checkKind(got, want string) error {
	if got != want {
		return fmt.Errorf("expected a Tiled %s, but the file holds a %q", want, got)
	}
	return nil
}
