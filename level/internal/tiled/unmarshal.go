package tiled

import (
	"encoding/xml"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// These methods read what struct tags cannot describe: places in JSON, and the
// values that have several forms.

func (l *layer) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields layer
	return l.At.Decode(decoder, (*fields)(l))
}

func (o *object) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields object
	err := o.At.Decode(decoder, (*fields)(o))
	o.End.At = o.At
	return err
}

func (t *tileset) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields tileset
	return t.At.Decode(decoder, (*fields)(t))
}

func (p *property) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	type fields property
	return p.At.Decode(decoder, (*fields)(p))
}

func (p *picture) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	return json.UnmarshalDecode(decoder, &p.Source)
}

// properties is a list, or in JSON before Tiled 1.2 an object.
type properties []property

func (ps *properties) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '{' {
		return json.UnmarshalDecode(decoder, (*[]property)(ps))
	}
	var values map[string]any
	err := json.UnmarshalDecode(decoder, &values)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		*ps = append(*ps, property{Name: name, Value: values[name]})
	}
	return err
}

// tiles is a list, or in JSON before Tiled 1.2 an object by ID.
type tiles []tile

func (ts *tiles) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '{' {
		return json.UnmarshalDecode(decoder, (*[]tile)(ts))
	}
	var byID map[uint32]tile
	err := json.UnmarshalDecode(decoder, &byID)
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		t := byID[id]
		t.ID = id
		*ts = append(*ts, t)
	}
	return err
}

// A flag is an element that is there, or a JSON value that is not false.
type flag bool

func (f *flag) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	*f = true
	return decoder.Skip()
}

func (f *flag) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	kind := decoder.PeekKind()
	*f = kind != 'f' && kind != 'n'
	return decoder.SkipValue()
}

// points is a JSON array, or an attribute such as "0,0 16,8".
type points []point

func (ps *points) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	for _, attribute := range start.Attr {
		if attribute.Name.Local != "points" {
			continue
		}
		for pair := range strings.FieldsSeq(attribute.Value) {
			left, right, _ := strings.Cut(pair, ",")
			x, err := strconv.ParseFloat(left, 64)
			if err != nil {
				return err
			}
			y, err := strconv.ParseFloat(right, 64)
			if err != nil {
				return err
			}
			*ps = append(*ps, point{x, y})
		}
	}
	return decoder.Skip()
}
