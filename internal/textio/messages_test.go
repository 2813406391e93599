package textio

import (
	"errors"
	"fmt"
	"testing"
)

func TestPrintable(t *testing.T) {
	if got, want := Printable("지도 \"a\\b\"\x1b[2J\n\u202e\u009b\xff"), `지도 "a\b"\x1b[2J\n\u202e\u009b\xff`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestValidUTF8(t *testing.T) {
	if got, want := string(ValidUTF8([]byte("지도 caf\xe9 \x80"))), "지도 café €"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMessages(t *testing.T) {
	var target struct {
		Pieces []struct {
			Count int `json:"count"`
		} `json:"pieces"`
	}
	decode := func(text string) error { return DecodeStrictJSON([]byte(text), &target) }
	for want, err := range map[string]error{
		`a.txt:3:4: bad`:          InFile("a.txt", Place{3, 4}.Errorf("bad")),
		`a.txt: bad`:              InFile("a.txt", errors.New("bad")),
		`a.txt: set: line 3: bad`: InFile("a.txt", fmt.Errorf("set: %w", Place{Line: 3}.Errorf("bad"))),

		`unknown size "lrage": did you mean "large"? Use s, m or large`: Unknown("size", "lrage", []string{"s", "m", "large"}),
		`unknown size "x": use s or m`:                                  Unknown("size", "x", []string{"s", "m"}),

		`the input is empty: expected JSON`:                                                 decode(" \n"),
		`line 2, column 11: the JSON is cut short`:                                          decode("{\n\"pieces\":["),
		`line 1, column 4: malformed JSON: invalid character 'x' after top-level value`:     decode("{} x"),
		`line 1, column 22: "pieces.count" needs a whole number within range, found string`: decode(`{"pieces":[{"count":""}]}`),
		`line 1, column 13: unknown key "cuont": did you mean "count"? Use pieces or count`: decode(`{"pieces":[{"cuont":1}]}`),
		`line 1, column 1: the JSON needs an object, found array`:                           decode(`[]`),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
