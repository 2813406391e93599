// Package tiled reads the maps of the Tiled editor, in TMX and in JSON.
//
// Both forms are parsed into one document (xml.go, json.go). Its tilesets and
// templates are then loaded (files.go), and its layers are painted onto a
// level (map.go, tiles.go, objects.go).
package tiled

import (
	"bytes"
	"cmp"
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
	mentions := func(word string) bool { return bytes.Contains(head, []byte(`"`+word+`"`)) }
	if whole {
		return keys["layers"] && (keys["tilewidth"] || mentions("tilelayer"))
	}
	// The file is long, or damaged, so its first keys must tell. Old versions
	// wrote only the height before the first layer's data.
	return keys["infinite"] || keys["compressionlevel"] || keys["orientation"] && keys["width"] ||
		keys["layers"] && (keys["tilewidth"] || keys["height"] && !keys["width"] && mentions("data")) ||
		len(keys) > 0 && mentions("tilelayer")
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

// parseFile reads a file of this kind in whichever form it has.
func parseFile[T file](source *editor.Source, kind string, fromXML func(*element) *T) (*T, error) {
	if isXML(source.Text) {
		root, err := parseXML(source, kind)
		if err != nil {
			return nil, err
		}
		parsed := fromXML(root)
		return parsed, root.tree.err
	}
	var parsed T
	if err := source.DecodeJSON(&parsed, "data"); err != nil {
		return nil, err
	}
	return &parsed, checkKind(cmp.Or(parsed.declaredKind(), kind), kind)
}

func checkKind(got, want string) error {
	if got != want {
		return fmt.Errorf("expected a Tiled %s, but the file holds a %q", want, got)
	}
	return nil
}
