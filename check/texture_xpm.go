package check

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// verifyXPM checks an XPM's strings: one of sizes, one for each colour, and one
// for each row of pixels. Like MiniLibX, it ignores the C around them.
func verifyXPM(data []byte) error {
	var width, height, colors, charsPerPixel int32
	seen := int64(0)
	for text := range stringLiterals(data) {
		seen++
		switch {
		case seen == 1:
			_, err := fmt.Sscan(string(text), &width, &height, &colors, &charsPerPixel)
			if err != nil || min(width, height, colors, charsPerPixel) < 1 {
				return errors.New("its first string is not an XPM's width, height, colours and characters per pixel")
			}
		case seen <= 1+int64(colors):
			words := strings.Fields(string(text[min(len(text), int(charsPerPixel)):]))
			if len(words) < 2 {
				return fmt.Errorf("colour %d of its %d is damaged", seen-1, colors)
			}
			if !slices.Contains(words[:len(words)-1], "c") {
				return fmt.Errorf(`colour %d of its %d has no "c" key, the only one that MiniLibX reads`, seen-1, colors)
			}
		case int64(len(text)) < int64(width)*int64(charsPerPixel):
			return fmt.Errorf("row %d of its pixels is too short", seen-1-int64(colors))
		case seen == 1+int64(colors)+int64(height):
			return nil
		}
	}
	return errors.New("its XPM data is cut short")
}

// stringLiterals yields the string literals of C source that are outside comments.
func stringLiterals(source []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := source; len(rest) > 0; {
			switch {
			case bytes.HasPrefix(rest, []byte("/*")):
				_, rest, _ = bytes.Cut(rest[2:], []byte("*/"))
			case bytes.HasPrefix(rest, []byte("//")):
				_, rest, _ = bytes.Cut(rest, []byte("\n"))
			case rest[0] == '"':
				text, after, closed := bytes.Cut(rest[1:], []byte(`"`))
				if !closed || !yield(text) {
					return
				}
				rest = after
			default:
				rest = rest[1:]
			}
		}
	}
}
