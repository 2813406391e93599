package textio

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// NextRune returns the first character of text and its length in bytes. A byte
// that is not UTF-8 is read as Windows-1252, the likeliest other encoding.
func NextRune(text []byte) (rune, int) {
	r, size := utf8.DecodeRune(text)
	if r == utf8.RuneError && size == 1 {
		return charmap.Windows1252.DecodeByte(text[0]), 1
	}
	return r, size
}

// ValidUTF8 returns text with each character as [NextRune] reads it. Text that is
// valid already is not copied.
func ValidUTF8(text []byte) []byte {
	if utf8.Valid(text) {
		return text
	}
	valid := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := NextRune(text)
		valid, text = utf8.AppendRune(valid, r), text[size:]
	}
	return valid
}

// plain returns the ASCII that a web page or a word processor turned into r:
// nothing for an invisible character, and three dots for an ellipsis.
func plain(r rune) (ascii string, ok bool) {
	const fullWidthShift = '！' - '!'
	switch {
	case r < utf8.RuneSelf:
		return "", false
	case '！' <= r && r <= '～':
		return string(r - fullWidthShift), true
	case unicode.Is(unicode.Zs, r):
		return " ", true
	case unicode.Is(unicode.Cf, r) || unicode.Is(unicode.Variation_Selector, r):
		return "", true
	case r == '…':
		return "...", true
	case r == '×':
		return "x", true
	case r == '−':
		return "-", true
	}
	return "", false
}

// Fold returns text with no-break, full-width and invisible characters turned
// into the ASCII that they stand for.
func Fold(text []byte) string {
	if isASCII(text) {
		return string(text)
	}
	var folded strings.Builder
	for len(text) > 0 {
		r, size := NextRune(text)
		text = text[size:]
		if ascii, ok := plain(r); ok {
			folded.WriteString(ascii)
		} else {
			folded.WriteRune(r)
		}
	}
	return folded.String()
}

// Fields splits a header line, such as "3 5" or "3;5;;;", into its words.
func Fields(line []byte) []string {
	return strings.FieldsFunc(Fold(line), func(r rune) bool { return strings.ContainsRune(separators+` "`, r) })
}

// Printable returns text with control characters, direction overrides and
// invalid bytes written as escapes, so that it cannot drive a terminal or break
// a line of a log.
func Printable(text string) string {
	var safe strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if (r == utf8.RuneError && size == 1) || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			safe.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		} else {
			safe.WriteString(text[:size])
		}
		text = text[size:]
	}
	return safe.String()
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
		return "an unreadable character"
	case unicode.Is(unicode.Zs, r):
		return fmt.Sprintf("a special space (%U)", r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("an invisible character (%U)", r)
	case r >= utf8.RuneSelf:
		return fmt.Sprintf("'%c' (%U)", r, r)
	}
	return fmt.Sprintf("'%c'", r)
}
