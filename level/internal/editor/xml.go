package editor

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// IsXML reports whether a text is XML rather than JSON.
func IsXML(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<")) }

// XMLRoot returns the first element of the file that head begins with.
func XMLRoot(head []byte) (root xml.StartElement, found bool) {
	decoder := newXMLDecoder(transform.NewReader(bytes.NewReader(head), runes.ReplaceIllFormed()))
	for !found {
		token, err := decoder.RawToken()
		if err != nil {
			return root, false
		}
		root, found = token.(xml.StartElement)
	}
	return root, true
}

func newXMLDecoder(r io.Reader) *xml.Decoder {
	decoder := xml.NewDecoder(r)
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	return decoder
}

// DecodeXML reads the file into target, and returns the name of its root element.
//
// Struct tags cannot ask where an element is, so each is given attributes that
// no file can have: "@tag" is the [Span] of its start tag. An element with one
// of the bulky names gains "@text", the span of its text, if that is plain. Such
// text is then passed over, since package xml takes several times longer to
// copy a layer's cells than it takes to read them. An element named "object"
// ends with a child "@end", whose "@tag" is that of its end tag.
func (s *Source) DecodeXML(target any, bulky ...string) (root string, err error) {
	s.applyDeclaredEncoding()
	text := bytes.NewReader(s.Text)
	tokens := &xmlTokens{source: s, text: text, decoder: newXMLDecoder(text), bulky: bulky}
	decoder := xml.NewTokenDecoder(tokens)
	err = decoder.Decode(target)
	for err == nil {
		_, err = decoder.Token()
	}
	if errors.Is(err, io.EOF) && tokens.roots == 1 {
		return tokens.root, nil
	}
	return tokens.root, tokens.describe(err)
}

// applyDeclaredEncoding converts a text that is not UTF-8 and says what it is.
func (s *Source) applyDeclaredEncoding() {
	if utf8.Valid(s.Text) {
		return
	}
	decoder := xml.NewDecoder(bytes.NewReader(s.Text))
	decoder.CharsetReader = func(label string, rest io.Reader) (io.Reader, error) {
		converted, err := charset.NewReaderLabel(label, bytes.NewReader(s.Text))
		if err != nil {
			return nil, err
		}
		text, err := io.ReadAll(converted)
		s.setText(text)
		return rest, err
	}
	_, _ = decoder.RawToken() // with an unknown encoding the text is mended instead
	s.mendText()
}

// UnmarshalXMLAttr reads one of the attributes that [Source.DecodeXML] adds.
func (span *Span) UnmarshalXMLAttr(attribute xml.Attr) error {
	from, to, _ := strings.Cut(attribute.Value, " ")
	span.From, _ = strconv.Atoi(from)
	span.To, _ = strconv.Atoi(to)
	return nil
}

func (span Span) attribute(name string) xml.Attr {
	return xml.Attr{Name: xml.Name{Local: name}, Value: strconv.Itoa(span.From) + " " + strconv.Itoa(span.To)}
}

// xmlTokens passes on a file's tokens with their places, and keeps it within limits.
type xmlTokens struct {
	source  *Source
	text    *bytes.Reader
	decoder *xml.Decoder
	bulky   []string

	skipped int         // bytes that the decoder has not seen
	queue   []xml.Token // to hand out before reading on
	open    []string    // the names of the elements not yet closed
	count   int
	root    string
	roots   int
	last    xml.StartElement
	lastTag Span
}

// A limitError already has its place.
type limitError struct{ error }

func (x *xmlTokens) offset() int { return int(x.decoder.InputOffset()) + x.skipped }

// Token implements [xml.TokenReader].
func (x *xmlTokens) Token() (xml.Token, error) {
	if len(x.queue) > 0 {
		token := x.queue[0]
		x.queue = x.queue[1:]
		return token, nil
	}
	from := x.offset()
	token, err := x.decoder.RawToken()
	tag := Span{from, x.offset()}
	switch token := token.(type) {
	case xml.StartElement:
		return x.start(token, tag)
	case xml.EndElement:
		x.open = x.open[:max(len(x.open)-1, 0)]
		if token.Name.Local == "object" {
			end := xml.StartElement{Name: xml.Name{Local: "@end"}, Attr: []xml.Attr{tag.attribute("@tag")}}
			x.queue = []xml.Token{end.End(), token}
			return end, nil
		}
	}
	return token, err
}

func (x *xmlTokens) start(element xml.StartElement, tag Span) (xml.Token, error) {
	x.last = element
	x.lastTag = tag
	plainWholeNumbers(element.Attr)
	if len(x.open) == 0 {
		x.root = element.Name.Local
		x.roots++
	}
	isCell := len(x.open) > 0 && element.Name.Local == "tile" && slices.Contains(x.bulky, x.open[len(x.open)-1])
	x.open = append(x.open, element.Name.Local)
	if len(x.open) > maxDepth {
		return nil, limitError{x.source.Errorf(tag, "the XML is nested too deeply: the limit is %d levels", maxDepth)}
	}
	if isCell {
		return element, nil
	}
	x.count++
	if x.count > maxItems {
		return nil, limitError{x.source.Errorf(tag, "the file has too many elements: the limit is %d", maxItems)}
	}
	element.Attr = append(element.Attr, tag.attribute("@tag"))
	if slices.Contains(x.bulky, element.Name.Local) && !bytes.HasSuffix(x.source.Bytes(tag), []byte("/>")) {
		if text, skipped := x.skipText(tag.To); skipped {
			element.Attr = append(element.Attr, text.attribute("@text"))
		}
	}
	return element, nil
}

// wholeAttributes may have to be whole numbers.
var wholeAttributes = []string{"width", "height", "tilewidth", "tileheight", "x", "y", "id", "gid", "firstgid", "visible", "infinite"}

// plainWholeNumbers turns 10.0, as some exporters write it, into the 10 that package xml wants.
func plainWholeNumbers(attributes []xml.Attr) {
	for i, attribute := range attributes {
		if !slices.Contains(wholeAttributes, attribute.Name.Local) || !strings.ContainsAny(attribute.Value, ".eE") {
			continue
		}
		number, err := strconv.ParseFloat(strings.TrimSpace(attribute.Value), 64)
		if err == nil && number == math.Trunc(number) && math.Abs(number) < 1<<53 {
			attributes[i].Value = strconv.FormatInt(int64(number), 10)
		}
	}
}

// skipText passes over the text up to an end tag, unless it needs decoding.
func (x *xmlTokens) skipText(from int) (text Span, skipped bool) {
	rest := x.source.Text[from:]
	length := bytes.IndexByte(rest, '<')
	if length < 0 || !bytes.HasPrefix(rest[length:], []byte("</")) || bytes.IndexByte(rest[:length], '&') >= 0 {
		return Span{}, false
	}
	x.text.Reset(rest[length:])
	x.skipped += length
	return Span{from, from + length}, true
}

// describe gives a decoder's error its place, and words it for the file's author.
func (x *xmlTokens) describe(err error) error {
	if limit, ok := errors.AsType[limitError](err); ok {
		return limit.error
	}
	if errors.Is(err, io.EOF) {
		return errors.New("malformed XML: the file needs exactly one root element")
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return x.source.Errorf(x.lastTag, "%s", x.describeNumber(number))
	}
	message := "malformed XML: " + err.Error()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		message = "malformed XML: " + syntax.Msg
		if strings.HasPrefix(syntax.Msg, "unexpected EOF") {
			message = "the XML is cut short"
		}
	}
	return x.source.errorAt(max(x.offset()-1, 0), "%s", message)
}

func (x *xmlTokens) describeNumber(bad *strconv.NumError) string {
	name := "an attribute"
	for _, attribute := range slices.Backward(x.last.Attr) {
		if strings.Contains(attribute.Value, bad.Num) && (name == "an attribute" || attribute.Value == bad.Num) {
			name = attribute.Name.Local
		}
	}
	want := map[string]string{
		"ParseInt": "a whole number", "ParseUint": "a whole number from 0", "ParseFloat": "a number", "ParseBool": "0 or 1",
	}[bad.Func]
	if errors.Is(bad.Err, strconv.ErrRange) {
		want += " within its limits"
	}
	return fmt.Sprintf("%s of <%s> needs %s, found %q", name, x.last.Name.Local, want, bad.Num)
}
