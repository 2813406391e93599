// Package tiled reads the maps and worlds of the Tiled editor.
//
// TMX and JSON are both parsed into one document (document.go). Its tilesets,
// templates and project are then loaded (files.go, classes.go), and its layers
// are turned into the model's (map.go, tiles.go, objects.go).
package tiled

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

// Load reads the one map that a file holds.
func Load(source *editor.Source, files *editor.Files, opts level.Options) (*level.File, error) {
	d, err := parseFile[document](source, mapFile)
	if err != nil {
		return nil, err
	}
	if err := d.check(opts); err != nil {
		return nil, err
	}
	m, err := convert(d, source, files, level.NewBudget(opts))
	return &level.File{Maps: []*level.Map{m}}, err
}

// Sniff reports whether a file that begins with head is a Tiled map.
func Sniff(head []byte) bool {
	if editor.IsXML(head) {
		root, _ := editor.XMLRoot(head)
		return root.Name.Local == "map" && slices.ContainsFunc(root.Attr, func(a xml.Attr) bool { return a.Name.Local == "tilewidth" })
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

// The kinds of file that Tiled saves. Each is the root element's name in XML,
// and the "type" in JSON.
const (
	mapFile      = "map"
	tilesetFile  = "tileset"
	templateFile = "template"
)

// parseFile reads a file of this kind in whichever form it has.
func parseFile[T interface{ declaredKind() string }](source *editor.Source, kind string) (*T, error) {
	var parsed T
	var found string
	var err error
	if editor.IsXML(source.Text) {
		found, err = source.DecodeXML(&parsed, "data", "chunk")
	} else {
		err = source.DecodeJSON(&parsed, "data")
		found = cmp.Or(parsed.declaredKind(), kind)
	}
	if err != nil {
		return nil, err
	}
	if found != kind {
		return nil, fmt.Errorf("expected a Tiled %s, but the file holds a %q", kind, found)
	}
	return &parsed, nil
}
