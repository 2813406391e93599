package project

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"iter"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/threads"
)

// Options say how to check a project. The zero value follows its gridkit.toml
// files on the disk, uses all cores and changes nothing.
type Options struct {
	// Check overrides the configuration with each field that it sets. Its Path
	// is ignored, and its FS defaults to the project's files.
	Check check.Options
	// FS, if set, holds the project in place of the disk.
	FS fs.FS
	// Config, if set, is the configuration file to use in place of the nearest
	// gridkit.toml above each file. ConfigText, if not nil, stands for what it
	// holds. NoConfig uses none.
	Config     string
	ConfigText []byte
	NoConfig   bool
	// KeepAll, if set, says whether the files that a configuration governs keep
	// every finding, whatever Check.MaxFindings is. Its argument is [File.Config].
	KeepAll func(config string) bool
	// OnlyFindings says that the caller needs no level of a file that has no
	// findings. A large plain map may then be proved clean without being held, and
	// its Result is empty.
	OnlyFindings bool
	// Fix seals leaks, as [check.Fix] does. On the disk, it does so in place.
	Fix bool
	// Threads is how many files to check at once; 0 means one for each core.
	// It changes neither the results nor their order.
	Threads int
	// Stdin is what the path "-" reads. If it is nil, "-" is a file's name.
	Stdin io.Reader
}

func (o Options) validate() error {
	if err := threads.Check(o.Threads); err != nil {
		return err
	}
	return o.Check.Validate()
}

// A File is the outcome for one path. Exactly one of Result, Err and Skipped is set.
type File struct {
	Path string
	// Config is the path of the configuration that governs it, or "".
	Config string
	// Refers lists the other files that belong to it, such as tilesets and textures.
	Refers []string
	Result *check.Result
	// Repair is set beside Result under [Options.Fix].
	Repair *check.Repair
	// Err says why the file, folder or configuration at Path could not be used.
	Err error
	// Skipped marks a file in a folder that is not a level.
	Skipped bool
}

// Check checks files and folders. It yields each file in the order of paths,
// and of names within a folder; a file that fails does not stop the others. If
// ctx ends, the sequence ends early.
//
// In a folder it takes the files whose name or content shows an editor's format,
// those whose ending names a text format, and those that the configuration's globs
// match. It does not enter hidden folders, node_modules or links to folders.
//
// An editor's map is judged together with all others that its configuration
// governs, named or not. A glob or name in a configuration that matches nothing
// in any of them comes last, as an error of that configuration.
func Check(ctx context.Context, paths []string, opts Options) (iter.Seq[File], error) {
	if err := opts.validate(); err != nil {
		return nil, err
	}
	return func(yield func(File) bool) {
		r := newRun(opts)
		entries := r.walk(paths)
		job := func(ctx context.Context, i int) File { return r.check(ctx, entries[i]) }
		for i, file := range inOrder(ctx, len(entries), threads.Count(opts.Threads), job) {
			if entries[i].group.shouldYield(entries[i], &file) && !yield(file) {
				return
			}
		}
		for _, g := range r.groups {
			for _, file := range g.damagedOutcomes() {
				if !yield(file) {
					return
				}
			}
			errs := g.unmatched(ctx)
			if len(errs) == 0 {
				continue
			}
			err := errs[0]
			if len(errs) > 1 {
				err = fmt.Errorf("%w; in all, %d of its names and globs match nothing", err, len(errs))
			}
			if ctx.Err() != nil || !yield(File{Path: g.config.path, Config: g.config.path, Err: err}) {
				return
			}
		}
	}, nil
}

// Load reads the editors' maps that [Check] would judge together with some paths,
// and judges nothing. A map is read even if nothing shows what its walls are.
func Load(ctx context.Context, paths []string, opts Options) ([]check.File, error) {
	if err := opts.validate(); err != nil {
		return nil, err
	}
	r := newRun(opts)
	var files []check.File
	for _, e := range r.walk(paths) {
		if e.err != nil {
			files = append(files, check.File{Path: e.path, Err: e.err})
		}
	}
	for _, g := range r.groups {
		for _, m := range g.load(ctx) {
			if !m.listsMaps {
				files = append(files, m.File)
			}
		}
	}
	return files, ctx.Err()
}
