package textio

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/textpos"
)

func TestPrintable(t *testing.T) {
	if got, want := Printable("지도 \"a\\b\"\x1b[2J\n\u202e\u009b\xff"), `지도 "a\b"\x1b[2J\n\u202e\u009b\xff`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFoldLeavesOtherCodePagesAlone(t *testing.T) {
	if got, want := Fold([]byte("１\u00a0²…\u200b\xe9\xa0")), "1 ²...\xe9\xa0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWriteJSONEscapesControlCharacters(t *testing.T) {
	var out strings.Builder
	err := WriteJSON(&out, "지<\x1b\x7f\u009b\u202e\u2066\u2028")
	if want := `"지<\u001b\u007f\u009b\u202e\u2066\u2028"` + "\n"; err != nil || out.String() != want {
		t.Errorf("got %s, %v", out.String(), err)
	}
}

func TestSuggestNeverOffersTheSameWord(t *testing.T) {
	if got := Suggest("flip", []string{"flip", "flap"}); got != "" {
		t.Errorf("got %q", got)
	}
}

func TestInFileKeepsThePlaceWithinReach(t *testing.T) {
	at, ok := errors.AsType[*textpos.Error](InFile("a.txt", textpos.Place{Line: 3, Column: 4}.Errorf("bad")))
	if !ok || at.File != "a.txt" || at.Line != 3 || at.Column != 4 {
		t.Errorf("got %#v", at)
	}
}

func TestIndexAgreesWithPlaceAt(t *testing.T) {
	text := []byte(strings.Repeat("지도\xe9\x80 😀", 300) + strings.Repeat("a\n지\n", 500))
	index := NewIndex(text)
	for offset := range string(text) + " " {
		if got, want := index.Place(offset), PlaceAt(text, offset); got != want {
			t.Fatalf("offset %d: got %v, want %v", offset, got, want)
		}
	}
}

func TestMessages(t *testing.T) {
	var target struct {
		Pieces []struct {
			Count int `json:"count"`
		} `json:"pieces"`
	}
	decode := func(text string) error { return ParseStrictJSON([]byte(text), &target) }
	for want, err := range map[string]error{
		`a.txt:3:4: bad`:          InFile("a.txt", textpos.Place{Line: 3, Column: 4}.Errorf("bad")),
		`a.txt: bad`:              InFile("a.txt", errors.New("bad")),
		`a.txt: set: line 3: bad`: InFile("a.txt", fmt.Errorf("set: %w", textpos.Place{Line: 3}.Errorf("bad"))),

		`unknown size "lrage": did you mean "large"? Use s, m or large`: Unknown("size", "lrage", []string{"s", "m", "large"}),
		`unknown size "x": use s or m`:                                  Unknown("size", "x", []string{"s", "m"}),

		`the input is empty: expected JSON`:                                                     decode(" \n"),
		`line 2, column 11: the JSON is cut short`:                                              decode("{\n\"pieces\":["),
		`line 1, column 4: malformed JSON: invalid character 'x' after top-level value`:         decode("{} x"),
		`line 1, column 21: "pieces.count" needs a whole number within range, found string`:     decode(`{"pieces":[{"count":""}]}`),
		`line 1, column 13: unknown key "cuont": did you mean "count"? Use count`:               decode(`{"pieces":[{"cuont":1}]}`),
		`line 1, column 2: unknown key "count": use pieces`:                                     decode(`{"count":1}`),
		`line 1, column 14: the key "pieces" is given twice`:                                    decode(`{"pieces":[],"pieces":[]}`),
		`line 1, column 21: "pieces.count" needs a whole number within range, found number 1.5`: decode(`{"pieces":[{"count":1.5}]}`),
		`line 1, column 1: the JSON needs an object, found array`:                               decode(`[]`),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
