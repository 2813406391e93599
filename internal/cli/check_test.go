package cli

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/corpus"
	"github.com/gridkit/gridkit/internal/wire"
)

func TestCheckOnTheFaultsThatAuthorsReport(t *testing.T) {
	for _, row := range corpus.Table(t, "levels/small/expected.tsv") {
		args := append([]string{"check", "--output", "json", corpus.Path(t, "levels/small/"+row["path"])}, strings.Fields(row["flags"])...)
		var output strings.Builder
		code := Run(t.Context(), args, nil, &output, io.Discard)
		var got struct{ Files []wire.CheckedFile }
		if err := json.Unmarshal([]byte(output.String()), &got); err != nil {
			t.Fatalf("%s: %v", args, err)
		}
		rule := ""
		for _, f := range got.Files[0].Findings {
			if f.Rule != row["rule"] {
				t.Errorf("%s: unexpected %s", args, f.Rule)
			}
			rule = f.Rule
		}
		if rule != row["rule"] || code != map[string]int{"OK": 0, "ERROR": 1}[row["verdict"]] {
			t.Errorf("%s: exit code %d and rule %q, want %s and %q", args, code, rule, row["verdict"], row["rule"])
		}
	}
}
