package trial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/threads"
	"github.com/gridkit/gridkit/level"
)

const (
	defaultDir   = "gridkit-trial"
	defaultLimit = 2 * time.Second
	maxRounds    = 1000
)

// Options describe a trial. Format is required, since a program reads only one;
// every other field has a default.
type Options struct {
	Format level.Format // [level.Cub] or [level.Ber]
	// Dir is the folder for the maps and their textures, "gridkit-trial" by
	// default. It must be new, empty, or left by an earlier trial.
	Dir string
	// TimeLimit is how long each run may take, 2 seconds by default. A
	// program that is still running then has accepted the map.
	TimeLimit time.Duration
	Rounds    int  // how many maps of each kind to generate; 0 means 1
	PNG       bool // write the textures as PNG, not XPM

	Seed    uint64
	Threads int // how many copies of the program run at once; 0 means one per core
	// Progress is called after each run, by one goroutine at a time.
	Progress func(done, total int)
}

// An Outcome is what the program made of one case.
type Outcome struct {
	Case
	Verdict  Verdict
	Behavior string // what the program did, such as "exited with status 1"
	Remark   string // advice on what is no mistake; usually empty
	Stderr   string // the start of its standard error, without colours
	Path     string // where the map is kept; empty if the verdict is Correct
}

// A Result holds the outcome of each case.
type Result struct {
	Outcomes []Outcome
}

// Mistakes returns the outcomes whose verdict is not Correct.
func (r *Result) Mistakes() []Outcome {
	return lists.Filter(r.Outcomes, func(o Outcome) bool { return o.Verdict != Correct })
}

// Run tries a program on generated maps. The command is the program and its
// arguments; a map's path replaces each argument "{}", or else comes last.
// The program runs in the current directory.
//
// Each map that it gets wrong stays in [Options.Dir], beside a text file that
// explains it. If there is none, the folder is removed.
func Run(ctx context.Context, command []string, opts Options) (*Result, error) {
	opts, err := opts.withDefaults()
	if err != nil {
		return nil, err
	}
	if err := findProgram(command); err != nil {
		return nil, err
	}
	folder, err := openFolder(opts)
	if err != nil {
		return nil, err
	}
	outcomes, err := tryAll(ctx, command, folder, opts)
	if err := cmp.Or(err, folder.tidy()); err != nil {
		return nil, err
	}
	return &Result{outcomes}, nil
}

func (o Options) withDefaults() (Options, error) {
	switch {
	case o.Format != level.Cub && o.Format != level.Ber:
		return o, fmt.Errorf("format %q: want cub or ber", o.Format)
	case o.TimeLimit < 0:
		return o, fmt.Errorf("time limit %v: want more than 0", o.TimeLimit)
	case o.Rounds < 0 || o.Rounds > maxRounds:
		return o, fmt.Errorf("rounds %d: want 1 to %d", o.Rounds, maxRounds)
	case o.Format == level.Cub && strings.ContainsFunc(o.Dir, unicode.IsSpace):
		return o, fmt.Errorf("folder %q: the textures go there, and a .cub file cannot name a path with a space", o.Dir)
	}
	if err := threads.Check(o.Threads); err != nil {
		return o, err
	}
	o.Dir = cmp.Or(o.Dir, defaultDir)
	o.TimeLimit = cmp.Or(o.TimeLimit, defaultLimit)
	o.Rounds = cmp.Or(o.Rounds, 1)
	o.Threads = threads.Count(o.Threads)
	return o, nil
}

func findProgram(command []string) error {
	if len(command) == 0 {
		return errors.New("no program to try")
	}
	name := command[0]
	_, err := exec.LookPath(name)
	if err == nil {
		return nil
	}
	if _, err := exec.LookPath("./" + name); err == nil {
		return fmt.Errorf("cannot start %s: write ./%s for a program in this folder", name, name)
	}
	return fmt.Errorf("cannot start %s: %w", name, cmp.Or(errors.Unwrap(err), err))
}

func tryAll(ctx context.Context, command []string, folder *folder, opts Options) ([]Outcome, error) {
	all := cases(opts)
	outcomes := make([]Outcome, len(all))
	var progress sync.Mutex
	done := 0

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(opts.Threads)
	for i, c := range all {
		group.Go(func() (err error) {
			outcomes[i], err = try(ctx, command, c, folder, opts.TimeLimit)
			if err == nil && opts.Progress != nil {
				progress.Lock()
				defer progress.Unlock()
				done++
				opts.Progress(done, len(all))
			}
			return err
		})
	}
	return outcomes, group.Wait()
}

func try(ctx context.Context, command []string, c Case, folder *folder, limit time.Duration) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	path, err := folder.writeMap(c)
	if err != nil {
		return Outcome{}, err
	}
	command = withMap(command, path)
	end, err := execute(ctx, command, limit)
	if err != nil {
		return Outcome{}, cmp.Or(err, folder.discard(c))
	}
	outcome := Outcome{Case: c, Remark: end.remark(), Stderr: end.stderr}
	outcome.Verdict, outcome.Behavior = judge(c.Good(), end)
	if outcome.Verdict == Correct {
		return outcome, folder.discard(c)
	}
	outcome.Path = path
	return outcome, folder.explain(outcome, command)
}

// withMap returns the command that runs the program on the map at path.
func withMap(command []string, path string) []string {
	const placeholder = "{}"
	command = slices.Clone(command)
	if !slices.Contains(command, placeholder) {
		return append(command, path)
	}
	for i, argument := range command {
		if argument == placeholder {
			command[i] = path
		}
	}
	return command
}
