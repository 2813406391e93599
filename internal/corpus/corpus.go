// Package corpus gives tests the optional folder of real files and expected
// results that GRIDKIT_CORPUS names.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a file or folder in the corpus. It skips the test
// when there is no corpus.
func Path(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("GRIDKIT_CORPUS")
	if root == "" {
		t.Skip("GRIDKIT_CORPUS is not set")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// Read returns the bytes of a file in the corpus.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Table returns the rows of a tab-separated file, keyed by its header.
func Table(t testing.TB, name string) []map[string]string {
	t.Helper()
	lines := strings.Split(strings.TrimRight(string(Read(t, name)), "\n"), "\n")
	header := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, field := range strings.SplitN(line, "\t", len(header)) {
			row[header[i]] = field
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

// Slow skips the test unless GRIDKIT_SLOW is set.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("GRIDKIT_SLOW") == "" {
		t.Skip("GRIDKIT_SLOW is not set")
	}
}
