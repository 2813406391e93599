// Package baseline records the findings that a project has today, so that later
// checks fail only on new ones.
//
// A baseline is a file of JSON lines. The first gives the version, and each
// other line is one finding. The lines are sorted and hold no line numbers, so
// that two branches which fix different faults merge cleanly.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

// FileName is the name of a baseline, which lies beside its gridkit.toml.
const FileName = "gridkit-baseline.jsonl"

const (
	version  = 1
	maxBytes = 256 << 20
)

// An Entry is one recorded finding.
type Entry struct {
	File        string `json:"file"`            // from the baseline's folder, with forward slashes
	Level       string `json:"level,omitempty"` // in a file that holds several
	Rule        string `json:"rule"`
	Severity    string `json:"severity"`
	Fingerprint string `json:"fingerprint"`
	Message     string `json:"message"` // for people; it is never compared
}

// NewEntry returns the entry for a finding in the file with this path.
func NewEntry(file string, f check.Finding) Entry {
	entry := Entry{File: file, Rule: f.Rule, Severity: f.Severity.String(), Fingerprint: f.Fingerprint, Message: f.Message}
	if f.Level != nil {
		entry.Level = f.Level.Name
	}
	return entry
}

type header struct {
	Version int `json:"gridkit_baseline"`
}

// Read reads the entries of a baseline.
func Read(r io.Reader) ([]Entry, error) {
	text, err := textio.ReadText(r, maxBytes)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	headed := false
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
			continue
		case strings.HasPrefix(line, "<<<<<<<"):
			err = errors.New("a merge conflict begins here: keep the lines of both sides")
		case !headed:
			headed = true
			err = parseHeader(line)
		default:
			var entry Entry
			entry, err = parseEntry(line)
			entries = append(entries, entry)
		}
		if err != nil {
			return nil, &textpos.Error{Place: textpos.Place{Line: i + 1}, Err: err}
		}
	}
	return entries, nil
}

func parseHeader(line string) error {
	var h header
	if err := json.Unmarshal([]byte(line), &h); err != nil || h.Version < 1 {
		return fmt.Errorf(`a baseline begins with {"gridkit_baseline":%d}`, version)
	}
	if h.Version > version {
		return fmt.Errorf("this baseline has version %d, which needs a newer gridkit", h.Version)
	}
	return nil
}

func parseEntry(line string) (Entry, error) {
	var entry Entry
	if err := json.Unmarshal([]byte(line), &entry); err != nil {
		return entry, fmt.Errorf("this line is not a finding: %w", err)
	}
	if entry.File == "" || entry.Rule == "" || entry.Fingerprint == "" {
		return entry, errors.New("a finding needs a file, a rule and a fingerprint")
	}
	return entry, nil
}

// Format returns the text of a baseline with these entries.
func Format(entries []Entry) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(header{version}) // strings and numbers always encode
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), compare) {
		_ = encoder.Encode(entry)
	}
	return text.Bytes()
}

func compare(a, b Entry) int {
	return cmp.Or(
		cmp.Compare(a.File, b.File),
		cmp.Compare(a.Level, b.Level),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Fingerprint, b.Fingerprint),
	)
}

// A Matcher pairs findings with the entries of a baseline. Each entry excuses
// one finding.
type Matcher struct {
	unmatched map[string][]Entry // by fingerprint
}

// NewMatcher returns a matcher in which no entry is paired yet.
func NewMatcher(entries []Entry) *Matcher {
	m := &Matcher{unmatched: map[string][]Entry{}}
	for _, entry := range entries {
		m.unmatched[entry.Fingerprint] = append(m.unmatched[entry.Fingerprint], entry)
	}
	return m
}

// Match pairs a finding with its entry, and reports whether that excuses it. An
// entry for a warning does not excuse an error: a broken warp that nobody could
// reach becomes news once somebody can.
func (m *Matcher) Match(f check.Finding) bool {
	entries := m.unmatched[f.Fingerprint]
	if len(entries) == 0 {
		return false
	}
	m.unmatched[f.Fingerprint] = entries[1:]
	return f.Severity != check.Error || entries[0].Severity != check.Warning.String()
}

// Unmatched returns the entries that no finding was paired with, in order.
func (m *Matcher) Unmatched() []Entry {
	rest := slices.Concat(slices.Collect(maps.Values(m.unmatched))...)
	slices.SortStableFunc(rest, compare)
	return rest
}
