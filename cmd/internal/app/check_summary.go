package app

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/baseline"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/textio"
)

// A CheckSummary is the outcome of a whole run.
type CheckSummary struct {
	Checked, Skipped, Failed int // files
	Errors, Warnings         int // findings
	// Known counts the findings that a baseline excuses, and Waived those that
	// their own object does.
	Known, Waived int
	// Stopped reports that a search ran out of budget.
	Stopped bool
	// Notes say what was not judged, and why.
	Notes []help.Message
	// Fixed lists the entries of baselines that are no longer found. Their
	// paths are like those of the files.
	Fixed []baseline.Entry
	// Worlds lists the games whose maps are linked.
	Worlds []*check.World
	// Writes holds what [CheckRequest.WriteBaseline] asked for.
	Writes []NewFile

	lastWorld *check.World
}

// Add counts a file.
func (s *CheckSummary) Add(file project.File) {
	switch {
	case file.Skipped:
		s.Skipped++
	case file.Err != nil:
		s.Failed++
	default:
		s.Checked++
		s.Waived += len(file.Result.Waived)
		for _, verdict := range file.Result.Levels {
			s.Errors += verdict.Errors
			s.Warnings += verdict.Warnings
		}
		s.addWorld(file.Result.World)
	}
}

func (s *CheckSummary) addWorld(world *check.World) {
	if world == nil || world == s.lastWorld || slices.Contains(s.Worlds, world) {
		return
	}
	s.lastWorld = world
	s.Stopped = s.Stopped || world.Stopped
	for _, note := range world.Notes {
		if !slices.ContainsFunc(s.Notes, func(said help.Message) bool { return said.String() == note.String() }) {
			s.Notes = append(s.Notes, note)
		}
	}
	// A lone map is not kept, so that memory does not grow with the files.
	if len(world.Links) > 0 {
		s.Worlds = append(s.Worlds, world)
	}
}

// Complete reports whether something was checked, and nothing failed to be.
func (s *CheckSummary) Complete() bool { return s.Checked > 0 && s.Failed == 0 }

// OK reports whether the run answered every question, and found no error.
func (s *CheckSummary) OK() bool { return s.Complete() && s.Errors == 0 && !s.Stopped }

// Undecided reports that nothing is wrong but for a search that did not finish.
func (s *CheckSummary) Undecided() bool { return s.Complete() && s.Errors == 0 && s.Stopped }

// Verdict returns "OK", "ERROR" or "STOPPED".
func (s *CheckSummary) Verdict() string {
	switch {
	case s.OK():
		return "OK"
	case s.Undecided():
		return "STOPPED"
	}
	return "ERROR"
}

// String returns a line such as "3 files checked, 1 skipped: 2 errors, 0 warnings".
func (s *CheckSummary) String() string {
	text := fmt.Sprintf("%s checked, %d skipped", textio.Count(s.Checked, "file"), s.Skipped)
	if s.Failed > 0 {
		text += fmt.Sprintf(", %d could not be checked", s.Failed)
	}
	text += fmt.Sprintf(": %s, %s", textio.Count(s.Errors, "error"), textio.Count(s.Warnings, "warning"))
	if s.Known > 0 {
		text += fmt.Sprintf(", %d in the baseline", s.Known)
	}
	if s.Waived > 0 {
		text += fmt.Sprintf(", %d waived", s.Waived)
	}
	return text
}
