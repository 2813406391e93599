package cli

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
)

// TestCheckSmallCorpus runs one file for each fault that level authors report.
func TestCheckSmallCorpus(t *testing.T) {
	ruleAtLineEnd := regexp.MustCompile(`(?m)\[([a-z-]+)\]$`)
	for _, row := range corpus.Table(t, "levels/small/expected.tsv") {
		args := append([]string{"check", corpus.Path(t, "levels/small/"+row["path"])}, strings.Fields(row["flags"])...)
		var output bytes.Buffer
		code := Run(t.Context(), args, strings.NewReader(""), &output, &output)
		var rules []string
		for _, match := range ruleAtLineEnd.FindAllStringSubmatch(output.String(), -1) {
			rules = append(rules, match[1])
		}
		if code != map[string]int{"OK": 0, "ERROR": 1}[row["verdict"]] || !strings.HasSuffix("\n"+output.String(), "\n"+row["verdict"]+"\n") ||
			strings.Join(slices.Compact(rules), " ") != row["rule"] {
			t.Errorf("%v: want %s %s, got exit code %d:\n%s", args, row["verdict"], row["rule"], code, &output)
		}
	}
}

// TestCheckWorldFaults runs small projects that each show one way to a false verdict.
func TestCheckWorldFaults(t *testing.T) {
	rows := corpus.Table(t, "faults/expected.tsv")
	t.Chdir(corpus.Path(t, "faults"))
	for _, row := range rows {
		if row["topic"] != "worlds" && row["topic"] != "play" {
			continue
		}
		var output bytes.Buffer
		code := Run(t.Context(), strings.Fields(row["command"]), strings.NewReader(""), &output, &output)
		isRight := slices.Contains(strings.Fields(row["exit"]), strconv.Itoa(code))
		if !isRight || code != 2 && !regexp.MustCompile(row["output"]).Match(output.Bytes()) {
			t.Errorf("%s: want exit code %s and %q, got %d:\n%s", row["command"], row["exit"], row["output"], code, &output)
		}
	}
}
