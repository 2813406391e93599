package report

import "github.com/gridkit/gridkit/trial"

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
