package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridkit/gridkit/level/internal/editor"
)

// An element is a node of an XML file. Reading through a tree, and not through
// xml.Unmarshal, gives each element a place and the file a limit of depth.
type element struct {
	name       string
	attributes []xml.Attr
	children   []*element
	content    []byte   // the text inside it
	tiles      []uint32 // the <tile> children of layer data, which can be millions
	at         []byte   // the file from its "<" on
	tree       *tree
}

// A tree is an XML file. Reading an attribute never fails on the spot: the
// tree keeps the first error.
type tree struct {
	source *editor.Source
	open   []*element // the elements not yet closed, under a holder of the root
	count  int
	err    error
}

func newXMLDecoder(text []byte) *xml.Decoder {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return decoder
}

// parseXML returns the root element, which must have this name.
func parseXML(source *editor.Source, rootName string) (*element, error) {
	t := &tree{source: source}
	holder := &element{tree: t}
	t.open = []*element{holder}
	for decoder := newXMLDecoder(source.Text); t.err == nil; {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		switch {
		case errors.Is(err, io.EOF) && len(holder.children) == 1:
			return holder.children[0], checkKind(holder.children[0].name, rootName)
		case errors.Is(err, io.EOF):
			return nil, errors.New("malformed XML: the file needs exactly one <" + rootName + "> element")
		case err != nil:
			return nil, source.Errorf(source.Text[max(decoder.InputOffset()-1, 0):], "%s", describeXML(err))
		}
		t.add(token, source.Text[start:decoder.InputOffset()])
	}
	return nil, t.err
}

func describeXML(err error) string {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case !ok:
		return "malformed XML: " + err.Error()
	case strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return "the XML is cut short"
	}
	return "malformed XML: " + syntax.Msg
}

// add takes the next token, and the text that it was read from.
func (t *tree) add(token xml.Token, text []byte) {
	parent := t.open[len(t.open)-1]
	switch token := token.(type) {
	case xml.StartElement:
		e := &element{name: token.Name.Local, attributes: token.Attr, at: text, tree: t}
		if t.open = append(t.open, e); len(t.open)-1 > editor.MaxDepth {
			e.fail("the XML is nested too deeply: the limit is %d levels", editor.MaxDepth)
		}
		if e.name == "tile" && (parent.name == "data" || parent.name == "chunk") {
			parent.tiles = append(parent.tiles, e.id("gid"))
			return
		}
		parent.children = append(parent.children, e)
		if t.count++; t.count > editor.MaxItems {
			e.fail("the file has too many elements: the limit is %d", editor.MaxItems)
		}
	case xml.EndElement:
		t.open = t.open[:len(t.open)-1]
	case xml.CharData:
		parent.addText(token, text)
	}
}

// addText keeps a slice of the file where it can, so that cells have places.
func (e *element) addText(decoded, written []byte) {
	switch {
	case e.content == nil && len(bytes.TrimSpace(decoded)) == 0:
	case e.content == nil && bytes.Equal(decoded, written):
		e.content = written
	case e.tree.source.Place(e.content).Line > 0:
		e.content = slices.Concat(e.content, decoded) // appending would overwrite the file
	default:
		e.content = append(e.content, decoded...)
	}
}

func (e *element) fail(format string, args ...any) {
	if e.tree.err == nil {
		e.tree.err = e.tree.source.Errorf(e.at, format, args...)
	}
}

// all yields the children with this name.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, child := range e.children {
			if child.name == name && !yield(child) {
				return
			}
		}
	}
}

// optionalText returns an attribute, or nil if it is absent.
func (e *element) optionalText(name string) *string {
	for i, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return &e.attributes[i].Value
		}
	}
	return nil
}

func (e *element) text(name string) string { return valueOf(e.optionalText(name)) }

func (e *element) optionalNumber(name string) *float64 {
	text := e.optionalText(name)
	if text == nil {
		return nil
	}
	return new(e.parseNumber(name, *text))
}

func (e *element) parseNumber(name, text string) float64 {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		e.fail("%s of <%s> needs a number, found %q", name, e.name, text)
	}
	return number
}

func (e *element) number(name string) float64 { return valueOf(e.optionalNumber(name)) }

func (e *element) integer(name string) int { return int(e.whole(name, math.MinInt32, math.MaxInt32)) }

func (e *element) id(name string) uint32 { return uint32(e.whole(name, 0, math.MaxUint32)) }

func (e *element) whole(name string, least, most int64) int64 {
	number := e.number(name)
	if number != math.Trunc(number) || number < float64(least) || number > float64(most) {
		e.fail("%s of <%s> needs a whole number within the limits of %d and %d, found %q", name, e.name, least, most, e.text(name))
		return 0
	}
	return int64(number)
}
