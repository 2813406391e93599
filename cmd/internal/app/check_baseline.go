package app

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/baseline"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// bareConfig goes beside the baseline of a project that had no configuration.
const bareConfig = "# This file marks the project's folder, in which \"gridkit check\" finds " + baseline.FileName + ".\n"

// baselines holds the baseline of each configuration that a run meets.
type baselines struct {
	request CheckRequest
	fsys    fs.FS

	mutex    sync.Mutex // the walk asks from its own goroutine
	byFolder map[string]*projectBaseline
}

type projectBaseline struct {
	folder       string
	exists       bool
	isConfigured bool
	err          error

	matcher *baseline.Matcher
	checked map[string]string // the paths of this run's files, by the names that entries give them
	found   []baseline.Entry  // for a new baseline
}

func newBaselines(request CheckRequest) *baselines {
	return &baselines{request: request, fsys: cmp.Or(request.FS, formats.Disk), byFolder: map[string]*projectBaseline{}}
}

func (b *projectBaseline) path() string { return filepath.Join(b.folder, baseline.FileName) }

// applyTo reports whether a baseline is read or written for a configuration.
func (bs *baselines) applyTo(config string) bool {
	if bs.request.WriteBaseline {
		return true
	}
	return config != "" && !bs.request.NoBaseline && bs.in(filepath.Dir(config)).exists
}

// in returns the baseline of a folder, which it reads the first time.
func (bs *baselines) in(folder string) *projectBaseline {
	bs.mutex.Lock()
	defer bs.mutex.Unlock()
	if b, ok := bs.byFolder[folder]; ok {
		return b
	}
	b := &projectBaseline{folder: folder, checked: map[string]string{}}
	bs.byFolder[folder] = b
	var entries []baseline.Entry
	file, err := bs.fsys.Open(filepath.ToSlash(b.path()))
	if err == nil {
		entries, err = baseline.Read(file)
		_ = file.Close() // only read from
	}
	b.exists = !errors.Is(err, fs.ErrNotExist)
	if b.exists {
		b.err = err
	}
	b.matcher = baseline.NewMatcher(entries)
	return b
}

// folderOf returns the folder of a file's baseline: that of its configuration,
// or else the one that was named.
func (bs *baselines) folderOf(file project.File) string {
	if file.Config != "" {
		return filepath.Dir(file.Config)
	}
	for _, named := range bs.request.Paths {
		if inside := bs.relative(named, file.Path); inside != "." && filepath.IsLocal(inside) {
			return filepath.Clean(named)
		}
	}
	return filepath.Dir(file.Path)
}

// relative returns a path as seen from a folder, with forward slashes.
func (bs *baselines) relative(folder, path string) string {
	if bs.request.FS == nil {
		// Either may be absolute. Without a working folder they stay as they are.
		absoluteFolder, errFolder := filepath.Abs(folder)
		absolutePath, errPath := filepath.Abs(path)
		if errFolder == nil && errPath == nil {
			folder, path = absoluteFolder, absolutePath
		}
	}
	if inside, err := filepath.Rel(folder, path); err == nil {
		path = inside
	}
	return filepath.ToSlash(path)
}

// excuse returns a file's result without the findings that its baseline has.
func (bs *baselines) excuse(file project.File, summary *CheckSummary) *check.Result {
	if !bs.applyTo(file.Config) {
		return file.Result
	}
	b := bs.in(bs.folderOf(file))
	b.isConfigured = file.Config != ""
	name := bs.relative(b.folder, file.Path)
	b.checked[name] = file.Path

	result := *file.Result
	result.Findings = nil
	result.Levels = slices.Clone(result.Levels)
	verdicts := map[*level.Level]*check.Verdict{}
	for i := range result.Levels {
		verdicts[result.Levels[i].Level] = &result.Levels[i]
	}
	for _, f := range file.Result.Findings {
		isKnown := b.matcher.Match(f)
		if bs.request.WriteBaseline {
			b.found = append(b.found, baseline.NewEntry(name, f))
		} else if !isKnown {
			result.Findings = append(result.Findings, f)
			continue
		}
		summary.Known++
		if f.Severity == check.Error {
			verdicts[f.Level].Errors--
		} else {
			verdicts[f.Level].Warnings--
		}
	}
	return &result
}

// unreadable returns a failed file for each baseline that could not be read.
func (bs *baselines) unreadable() []project.File {
	var failed []project.File
	for _, b := range lists.ByKey(bs.byFolder) {
		if b.err != nil {
			failed = append(failed, project.File{Path: b.path(), Err: b.err})
		}
	}
	return failed
}

// finish adds the entries that are fixed to the summary, or the new baselines.
// An entry that this run could not have found stays as it is.
func (bs *baselines) finish(summary *CheckSummary) {
	for _, b := range lists.ByKey(bs.byFolder) {
		if b.err != nil {
			continue
		}
		kept := b.found
		for _, entry := range b.matcher.Unmatched() {
			if summary.Stopped || !bs.wouldFind(b, entry) {
				kept = append(kept, entry)
			} else if !bs.request.WriteBaseline {
				entry.File = cmp.Or(b.checked[entry.File], filepath.Join(b.folder, filepath.FromSlash(entry.File)))
				summary.Fixed = append(summary.Fixed, entry)
			}
		}
		if !bs.request.WriteBaseline || len(b.checked) == 0 {
			continue
		}
		if !b.isConfigured {
			summary.Writes = append(summary.Writes, NewFile{filepath.Join(b.folder, project.ConfigName), []byte(bareConfig)})
		}
		summary.Writes = append(summary.Writes, NewFile{b.path(), baseline.Format(kept)})
	}
}

// wouldFind reports whether this run looked where an entry's finding was.
func (bs *baselines) wouldFind(b *projectBaseline, entry baseline.Entry) bool {
	options := bs.request.Check
	if options.Allows(entry.Rule) || options.Level != "" && options.Level != entry.Level {
		return false
	}
	if b.checked[entry.File] != "" {
		return true
	}
	path := filepath.Join(b.folder, filepath.FromSlash(entry.File))
	_, err := fs.Stat(bs.fsys, filepath.ToSlash(path))
	wasNamed := slices.ContainsFunc(bs.request.Paths, func(named string) bool { return filepath.IsLocal(bs.relative(named, path)) })
	return wasNamed && errors.Is(err, fs.ErrNotExist)
}
