package textio

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// LookAlike returns the ASCII that a web page or a word processor turned into r:
// nothing for an invisible character, and three dots for an ellipsis. NFKC would
// go too far, and read '²' as a 2.
func LookAlike(r rune) (ascii string, ok bool) {
	switch {
	case r < utf8.RuneSelf:
		return "", false
	case unicode.Is(unicode.Zs, r):
		return " ", true
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return "", true
	case r == '…':
		return "...", true
	case r == '×':
		return "x", true
	case r == '−':
		return "-", true
	}
	narrow := width.LookupRune(r).Narrow()
	if 0 < narrow && narrow < utf8.RuneSelf {
		return string(narrow), true
	}
	return "", false
}

// Fold returns text with each [LookAlike] replaced. Bytes that are not UTF-8 stay.
func Fold(text []byte) string {
	if IsASCII(text) {
		return string(text)
	}
	var folded strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		ascii, ok := LookAlike(r)
		if ok {
			folded.WriteString(ascii)
		} else {
			folded.Write(text[:size])
		}
		text = text[size:]
	}
	return folded.String()
}

// IsASCII reports whether every byte of text is below 0x80.
func IsASCII(text []byte) bool {
	var seen uint64
	for ; len(text) >= 32; text = text[32:] {
		order := binary.LittleEndian
		seen |= order.Uint64(text) | order.Uint64(text[8:]) | order.Uint64(text[16:]) | order.Uint64(text[24:])
	}
	for _, b := range text {
		seen |= uint64(b)
	}
	return seen&0x8080808080808080 == 0
}

// Fields splits a header line, such as "3 5" or "3;5;;;", into its words.
func Fields(line []byte) []string {
	return strings.FieldsFunc(Fold(line), func(r rune) bool { return strings.ContainsRune(",;\t \"", r) })
}

// Printable returns text with control characters, direction overrides and
// invalid bytes written as escapes, so that it cannot drive a terminal or break
// a line of a log.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if (r == utf8.RuneError && size == 1) || isControl(r) {
			safe.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		} else {
			safe.WriteString(text[:size])
		}
		text = text[size:]
	}
	return safe.String()
}

// isControl reports whether r can move a terminal's cursor or reorder its text.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Describe names a character for a message, as in "found a tab" or "found 'x'".
func Describe(r rune) string {
	switch {
	case r == ' ':
		return "a blank"
	case r == '\t':
		return "a tab"
	case r == '\u00a0':
		return "a no-break space (U+00A0)"
	case r == utf8.RuneError:
		return "a byte that is not UTF-8 (save the file as UTF-8)"
	case unicode.Is(unicode.Zs, r):
		return fmt.Sprintf("a special space (%U)", r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("an invisible character (%U)", r)
	case r >= utf8.RuneSelf:
		return fmt.Sprintf("'%c' (%U)", r, r)
	}
	return fmt.Sprintf("'%c'", r)
}
