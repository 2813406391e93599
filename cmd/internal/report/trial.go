package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/trial"
)

// Trial writes each mistake that a map parser made, a summary, and OK or ERROR.
func Trial(w io.Writer, result *trial.Result) {
	mistakes := result.Mistakes()
	for _, o := range mistakes {
		fmt.Fprintf(w, "%s: %s: the program %s\n", textio.Printable(o.Path), verdictWords(o.Verdict), o.Behavior)
		if o.Good() {
			fmt.Fprintf(w, "  = the map is good: %s\n", o.Explanation)
		} else {
			fmt.Fprintf(w, "  = the map is broken: %s [%s]\n", o.Explanation, o.Rule)
		}
		if message := firstMessage(o.Stderr); message != "" {
			fmt.Fprintf(w, "  = the program said: %s\n", message)
		}
		fmt.Fprintln(w)
	}

	remarked := slices.IndexFunc(result.Outcomes, func(o trial.Outcome) bool { return o.Remark != "" })
	if remarked >= 0 {
		fmt.Fprintf(w, "Remark: %s.\n", result.Outcomes[remarked].Remark)
	}
	good := len(lists.Filter(result.Outcomes, trial.Outcome.Good))
	if len(lists.Filter(mistakes, trial.Outcome.Good)) == good {
		fmt.Fprintln(w, "No good map was accepted. Can the program open a window from here, and find its images? If it reads only PNG textures, add --png.")
	}
	fmt.Fprintf(w, "%d maps tried, %d good and %d broken: %s\n", len(result.Outcomes), good, len(result.Outcomes)-good, tally(mistakes))
	if len(mistakes) == 0 {
		fmt.Fprintln(w, "OK")
	} else {
		fmt.Fprintln(w, "ERROR")
	}
}

func verdictWords(v trial.Verdict) string {
	switch v {
	case trial.NoErrorLine:
		return "missing Error line"
	case trial.NoMessage:
		return "missing message"
	case trial.ZeroStatus:
		return "zero exit status"
	}
	return strings.ReplaceAll(string(v), "-", " ")
}

func tally(mistakes []trial.Outcome) string {
	counts := map[trial.Verdict]int{}
	for _, o := range mistakes {
		counts[o.Verdict]++
	}
	var parts []string
	for _, v := range []trial.Verdict{trial.Crash, trial.WrongAccept, trial.WrongReject, trial.NoErrorLine, trial.NoMessage, trial.ZeroStatus} {
		if counts[v] > 0 {
			parts = append(parts, textio.Count(counts[v], verdictWords(v)))
		}
	}
	if parts == nil {
		return "all handled correctly"
	}
	return strings.Join(parts, ", ")
}

// firstMessage returns the first line of standard error that says something.
func firstMessage(stderr string) string {
	const maxLength = 160
	for line := range strings.Lines(stderr) {
		line = strings.TrimSpace(line)
		if strings.Trim(line, "=") != "" && line != "Error" {
			return textio.Printable(fmt.Sprintf("%.*s", maxLength, line))
		}
	}
	return ""
}

// A TrialJSON is the result of trying a map parser.
type TrialJSON struct {
	OK       bool        `json:"ok"`
	Maps     int         `json:"maps"`
	Mistakes int         `json:"mistakes"`
	Cases    []TrialCase `json:"cases"`
}

// A TrialCase is what the program made of one map.
type TrialCase struct {
	Name        string        `json:"name"`
	Good        bool          `json:"good"`
	Rule        string        `json:"rule,omitempty"`
	Explanation string        `json:"explanation"`
	Verdict     trial.Verdict `json:"verdict"`
	Behavior    string        `json:"behavior"`
	Remark      string        `json:"remark,omitempty"`
	Stderr      string        `json:"stderr"`
	Path        string        `json:"path,omitempty"`
}

// NewTrialJSON returns the JSON shape of a result.
func NewTrialJSON(result *trial.Result) TrialJSON {
	mistakes := len(result.Mistakes())
	shape := TrialJSON{OK: mistakes == 0, Maps: len(result.Outcomes), Mistakes: mistakes}
	for _, o := range result.Outcomes {
		shape.Cases = append(shape.Cases, TrialCase{
			Name: o.Name, Good: o.Good(), Rule: o.Rule, Explanation: o.Explanation,
			Verdict: o.Verdict, Behavior: o.Behavior, Remark: o.Remark, Stderr: o.Stderr, Path: o.Path,
		})
	}
	return shape
}
