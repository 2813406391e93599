package baseline

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/textpos"
)

// Users have stored this format: never edit the fixture.
func TestVersion1OpensWholeAndIsWrittenAlike(t *testing.T) {
	stored, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	want := Entry{
		File: "mine.ldtk", Level: "Shaft", Rule: "leak", Severity: "warning", Fingerprint: "0a1b2c3d4e5f6071",
		Message: "the map is open: floor cell 4,0 is on the map's top edge",
	}
	onWindows := "\ufeff" + strings.ReplaceAll(string(stored), "\n", "\r\n\r\n")
	for _, text := range []string{string(stored), onWindows} {
		entries, err := Read(strings.NewReader(text))
		if err != nil || len(entries) != 2 || entries[1] != want {
			t.Fatalf("got %v, %v", entries, err)
		}
		slices.Reverse(entries)
		if written := Format(entries); !bytes.Equal(written, stored) {
			t.Errorf("written as\n%s", written)
		}
	}
}

func TestDamageIsNamedWithItsLine(t *testing.T) {
	const head = `{"gridkit_baseline":1}` + "\n"
	for text, want := range map[string]string{
		`{"gridkit_baseline":2}`:    "1: this baseline has version 2",
		`{"file":"a"}`:              "1: a baseline begins with",
		head + "<<<<<<< HEAD":       "2: a merge conflict",
		head + "\n" + `{"file":"a"`: "3: this line is not a finding",
		head + `{"file":"a"}`:       "2: a finding needs",
	} {
		_, err := Read(strings.NewReader(text))
		if _, isPlaced := errors.AsType[*textpos.Error](err); !isPlaced || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAnEntryExcusesOneFindingOfItsWeight(t *testing.T) {
	failing := check.Finding{Fingerprint: "a", Severity: check.Error}
	mild := check.Finding{Fingerprint: "b", Severity: check.Warning}
	gone := NewEntry("x", check.Finding{Fingerprint: "c"})
	m := NewMatcher([]Entry{NewEntry("x", failing), NewEntry("x", mild), gone})
	if !m.Match(failing) || m.Match(failing) {
		t.Error("one entry must excuse exactly one finding")
	}
	mild.Severity = check.Error
	if m.Match(mild) {
		t.Error("a warning's entry excused an error")
	}
	if rest := m.Unmatched(); !slices.Equal(rest, []Entry{gone}) {
		t.Errorf("unmatched: %v", rest)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(Format([]Entry{{File: "a", Rule: "leak", Fingerprint: "1"}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		entries, err := Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		again, err := Read(bytes.NewReader(Format(entries)))
		if err != nil || len(again) != len(entries) {
			t.Fatalf("%d entries came back as %d: %v", len(entries), len(again), err)
		}
	})
}
