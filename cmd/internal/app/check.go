package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/help"
)

// A CheckRequest asks for files and folders to be checked, and with Fix set, sealed.
type CheckRequest struct {
	Paths []string
	project.Options
	// NoBaseline reports the findings that a baseline would excuse.
	NoBaseline bool
	// WriteBaseline accepts every finding, and returns the baselines that record
	// them in [CheckSummary.Writes].
	WriteBaseline bool
}

// A NewFile is a file for the front end to save.
type NewFile struct {
	Path string
	Data []byte
}

func (r CheckRequest) validate() error {
	if !r.WriteBaseline {
		return nil
	}
	write := help.Option("write-baseline")
	switch {
	case r.NoConfig:
		return help.Errorf("a baseline lies beside its configuration, so %v cannot go with %v", write, help.Option("no-config"))
	case r.NoBaseline:
		return help.Errorf("%v cannot go with %v", write, help.Option("no-baseline"))
	case r.Stdin != nil && slices.Contains(r.Paths, "-"):
		return errors.New("standard input has no baseline: name a folder")
	}
	return nil
}

// Check calls show with each file that was checked or that failed, in order and
// without the findings that its baseline excuses. An error from show ends the run.
func Check(ctx context.Context, request CheckRequest, show func(project.File) error) (*CheckSummary, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	known := newBaselines(request)
	request.KeepAll = known.applyTo
	files, err := project.Check(ctx, request.Paths, request.Options)
	if err != nil {
		return nil, err
	}
	summary := &CheckSummary{}
	for file := range files {
		if file.Result != nil {
			file.Result = known.excuse(file, summary)
			file.Result = Shorten(file.Result, cmp.Or(request.Check.MaxFindings, math.MaxInt))
		}
		summary.Add(file)
		if file.Skipped {
			continue
		}
		if err := show(file); err != nil {
			return nil, err
		}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for _, broken := range known.unreadable() {
		summary.Add(broken)
		if err := show(broken); err != nil {
			return nil, err
		}
	}
	known.finish(summary)
	return summary, nil
}

// Shorten returns a result with at most limit findings of each rule, which counts
// the rest as omitted.
func Shorten(result *check.Result, limit int) *check.Result {
	if len(result.Findings) <= limit {
		return result
	}
	short := *result
	short.Findings = nil
	short.Omitted = map[string]int{}
	maps.Copy(short.Omitted, result.Omitted)
	seen := map[string]int{}
	for _, f := range result.Findings {
		seen[f.Rule]++
		if seen[f.Rule] <= limit {
			short.Findings = append(short.Findings, f)
		} else {
			short.Omitted[f.Rule]++
		}
	}
	return &short
}
