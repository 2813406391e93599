package project

import (
	"context"
	"io"
	"iter"
	"sync"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/internal/threads"
)

// Options say how to check a project. The zero value follows its gridkit.toml
// files, uses all cores and changes nothing.
type Options struct {
	// Check overrides the configuration with each field that it sets. Its Path
	// is ignored, and its Open defaults to the disk.
	Check check.Options
	// Config, if set, is the configuration file to use in place of the nearest
	// gridkit.toml above each file. NoConfig uses none.
	Config   string
	NoConfig bool
	// Fix seals leaks in place, as [check.Fix] does.
	Fix bool
	// Threads is how many files to check at once; 0 means one for each core.
	// It changes neither the results nor their order.
	Threads int
	// Stdin is what the path "-" reads. If it is nil, "-" is a file's name.
	Stdin io.Reader
}

// A File is the outcome for one path. Exactly one of Result, Err and Skipped is set.
type File struct {
	Path   string
	Result *check.Result
	// Repair is set beside Result under [Options.Fix]. Its walls are on disk.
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
// In a folder it takes the files whose ending names a format, the .json files
// that are Tiled maps, and those that the configuration's globs match. It does
// not enter hidden folders, node_modules or links to folders.
func Check(ctx context.Context, paths []string, opts Options) (iter.Seq[File], error) {
	if err := threads.Check(opts.Threads); err != nil {
		return nil, err
	}
	if err := opts.Check.Validate(); err != nil {
		return nil, err
	}
	return func(yield func(File) bool) {
		jobs := func(yield func(job) bool) {
			w := walker{opts: opts, configs: newConfigs(opts), yield: yield}
			w.walk(paths)
		}
		inOrder(ctx, jobs, threads.Count(opts.Threads), yield)
	}, nil
}

// lookAhead is how many finished files may wait, for each thread, behind a slow one.
const lookAhead = 8

// inOrder runs jobs on several threads, and yields their outcomes in order.
// Memory does not grow with their number.
func inOrder(parent context.Context, jobs iter.Seq[job], threads int, yield func(File) bool) {
	ctx, cancel := context.WithCancel(parent)
	var running sync.WaitGroup
	defer running.Wait() // so that no file is half fixed when Check returns
	defer cancel()

	type task struct {
		job
		done chan File
	}
	waiting, started := make(chan task, lookAhead*threads), make(chan task, lookAhead*threads)
	running.Go(func() {
		defer close(waiting)
		defer close(started)
		for j := range jobs {
			t := task{j, make(chan File, 1)}
			select {
			case started <- t:
				waiting <- t
			case <-ctx.Done():
				return
			}
		}
	})
	for range threads {
		running.Go(func() {
			for t := range waiting {
				t.done <- t.run(ctx)
			}
		})
	}
	for t := range started {
		if file := <-t.done; ctx.Err() != nil || !yield(file) {
			return
		}
	}
}
