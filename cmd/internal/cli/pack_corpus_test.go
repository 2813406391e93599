package cli

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
)

func TestPackFaults(t *testing.T) {
	for _, row := range corpus.Table(t, "faults/expected.tsv") {
		if row["topic"] != "pieces" {
			continue
		}
		args := strings.Fields(row["command"])
		args[1] = corpus.Path(t, "faults/"+args[1])
		var output strings.Builder
		code := fmt.Sprint(Run(t.Context(), args, nil, &output, &output))
		if matched, _ := regexp.MatchString(row["output"], strings.TrimSpace(output.String())); code != row["exit"] || !matched {
			t.Errorf("%s: exit code %s, want %s and %q:\n%s", row["command"], code, row["exit"], row["output"], &output)
		}
	}
}
