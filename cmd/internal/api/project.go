package api

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/check/infer"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level/formats"
)

// A projectAnswer is the check of a whole project, with all that is needed to draw it.
type projectAnswer struct {
	Verdict  string   `json:"verdict"` // the last word of the check command
	Errors   int      `json:"errors"`
	Warnings int      `json:"warnings"`
	Known    int      `json:"known"` // findings that the baseline holds
	Waived   int      `json:"waived"`
	Notes    []Phrase `json:"notes"`
	atlas
	Failures []*Failure `json:"failures"`
	Configs  []string   `json:"configs"`
	// Wanted lists the unread files that the check needs, and Unused the files that it does not.
	Wanted []string `json:"wanted"`
	Unused []string `json:"unused"`
}

func checkProject(ctx context.Context, c call[checkRequest]) (any, error) {
	files, err := c.request.project()
	if err != nil {
		return nil, err
	}
	request := c.request.translate(files, pathsToCheck(files, c.request.Files), c.threads)
	outcomes, summary, err := runCheck(ctx, request)
	if err != nil {
		return nil, err
	}

	answer := projectAnswer{
		Verdict: summary.Verdict(), Errors: summary.Errors, Warnings: summary.Warnings, Known: summary.Known, Waived: summary.Waived,
		Notes: []Phrase{}, Failures: []*Failure{}, Configs: files.configs(), Wanted: files.wanted(),
	}
	for _, note := range summary.Notes {
		answer.Notes = append(answer.Notes, phraseOf(note))
	}
	for _, file := range outcomes {
		if file.Err != nil {
			answer.Failures = append(answer.Failures, levelFailure(file))
		}
	}
	answer.Unused = files.unused(outcomes, answer.Failures)
	answer.atlas, err = newAtlas(files, outcomes, summary.Worlds)
	return answer, err
}

func (r checkRequest) project() (*folder, error) {
	if len(r.Files) == 0 {
		return nil, errNoFiles
	}
	if len(r.Files) > maxProjectFiles {
		return nil, tooLarge("the project has %d files: the limit is %d", len(r.Files), maxProjectFiles)
	}
	return newFolder(r.Files), nil
}

// notAMap matches the names of loose files that are not to be read as plain maps.
// Any text might be one, so content cannot rule it out.
var notAMap = textio.LazyRegexp(`(?i)^(readme|licen[cs]e|copying|makefile|gridkit)|\.(md|tsx|tsj|tx|tj|ldtkl|json|xml|toml)$`)

// pathsToCheck returns what a user would type after "gridkit check" for these
// files: the folders, and the loose files that are levels.
func pathsToCheck(files *folder, sent []upload) []string {
	if files.files[project.ConfigName] != nil {
		return []string{"."}
	}
	if len(sent) == 1 && len(files.tops) == 0 {
		return []string{nameInFolder(sent[0].Path)}
	}
	paths := slices.Sorted(maps.Keys(files.tops))
	for _, file := range sent {
		name := nameInFolder(file.Path)
		if !strings.Contains(name, "/") && (isLevel(file) || !notAMap().MatchString(name)) {
			paths = append(paths, name)
		}
	}
	return paths
}

func (f *folder) configs() []string {
	configs := []string{}
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		if path.Base(name) == project.ConfigName {
			configs = append(configs, name)
		}
	}
	return configs
}

// unused lists the files that make no difference to the check, such as a game's
// pictures and its other data.
func (f *folder) unused(outcomes []project.File, failures []*Failure) []string {
	judged := map[string]bool{}
	for _, file := range outcomes {
		judged[file.Path] = true
	}
	// A check that stopped short has not asked for all that it will need.
	stoppedShort := slices.ContainsFunc(failures, func(failure *Failure) bool { return failure.Code != NoSolid })
	unused := []string{}
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		// Every JSON file is opened, if only to see that it is no level.
		wasRead := f.opened[name] && !formats.MayHoldLevel(name)
		isOurs := strings.HasPrefix(path.Base(name), "gridkit") || formats.ByName(name) != ""
		if !judged[name] && !f.referred[name] && !wasRead && !isOurs && (f.unread[name] || !stoppedShort) {
			unused = append(unused, name)
		}
	}
	return unused
}

// proposeConfig returns the gridkit.toml that the init command would write.
func proposeConfig(ctx context.Context, c call[checkRequest]) (any, error) {
	files, err := c.request.project()
	if err != nil {
		return nil, err
	}
	root := "."
	paths := pathsToCheck(files, c.request.Files)
	if len(paths) == 1 && files.tops[paths[0]] {
		root = paths[0]
	}
	draft, err := infer.Propose(ctx, files, root)
	if err != nil {
		return nil, err
	}
	return map[string]upload{"file": newUpload(path.Join(root, project.ConfigName), draft.TOML())}, nil
}
