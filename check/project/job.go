package project

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"path/filepath"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// maxFixBytes bounds a file that is fixed, since that holds it whole.
const maxFixBytes = 256 << 20

// optionsFor returns the options of a file: its configuration's, under the caller's.
func (r *run) optionsFor(e *entry) check.Options {
	var opts check.Options
	if e.stdin {
		opts = underFlags(e.config.base, r.opts.Check)
		opts.Path = ""
	} else {
		absolute := r.absolute(e.path)
		opts = underFlags(e.config.optionsFor(absolute), r.opts.Check)
		opts.Path = e.path
		opts.ProjectPath, _ = relative(cmp.Or(e.config.folder, r.absolute(e.root)), absolute)
	}
	if opts.FS == nil && opts.Open == nil {
		opts.FS = r.fsys
	}
	opts.Cache = cmp.Or(opts.Cache, r.cache)
	if r.opts.KeepAll != nil && r.opts.KeepAll(e.config.path) {
		opts.MaxFindings = math.MaxInt
	}
	return opts
}

// formatOf returns the format that a file's options or name give it, or "".
func (r *run) formatOf(e *entry) level.Format {
	byName := formats.ByName(e.path)
	if formats.Of(byName).ListsMaps {
		return byName // whatever the format of its maps is said to be
	}
	return cmp.Or(r.opts.Check.Format, e.config.optionsFor(r.absolute(e.path)).Format, byName)
}

// listsMaps reports whether a file only places other maps, as a Tiled world does.
func (r *run) listsMaps(e *entry) bool { return formats.Of(r.formatOf(e)).ListsMaps }

// check returns the outcome of an entry.
func (r *run) check(ctx context.Context, e *entry) File {
	file := File{Path: e.path, Err: e.err, Skipped: e.skipped}
	if e.config != nil {
		file.Config = e.config.path
	}
	if file.Err != nil || file.Skipped {
		return file
	}
	err := ctx.Err()
	if err == nil {
		err = withoutPath(r.checkFile(ctx, e, &file), e.path)
	}
	if err != nil {
		return File{Path: file.Path, Config: file.Config, Refers: file.Refers, Err: err}
	}
	if file.Result != nil {
		file.Refers = slices.Concat(file.Refers, r.texturePaths(e, file.Result))
	}
	return file
}

// texturePaths returns wherever the textures that a file names may be: a game
// looks for them from its working folder, the level's, or its texture folder.
func (r *run) texturePaths(e *entry, result *check.Result) []string {
	var paths, folders []string
	for _, verdict := range result.Levels {
		for _, texture := range verdict.Level.Textures {
			if folders == nil {
				folders = []string{"", filepath.Dir(e.path), r.optionsFor(e).Textures}
			}
			for _, folder := range folders {
				paths = append(paths, filepath.Join(folder, filepath.FromSlash(texture.Path)))
			}
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// checkFile checks a text map as it streams by, and leaves an editor's to its group.
func (r *run) checkFile(ctx context.Context, e *entry, file *File) (err error) {
	if e.stdin {
		if r.opts.Fix {
			return errors.New("only a file can be fixed: name one")
		}
		file.Result, err = readAlone(ctx, r.opts.Stdin, r.optionsFor(e))
		return err
	}
	opened, content, isText, err := r.openLevel(e)
	if err != nil {
		return err
	}
	defer opened.Close() //nolint:errcheck // only read from
	switch {
	case isText && e.needsSniff:
		file.Skipped = true
	case isText && r.opts.Fix:
		return r.repair(ctx, e, opened, content, file)
	case isText && !e.config.describesPlay() && r.provesClean(ctx, e, opened):
		file.Result = &check.Result{}
	case isText && !e.config.describesPlay() || e.named && !isRegular(opened):
		file.Result, err = readAlone(ctx, content, r.optionsFor(e))
	default:
		err = e.group.checkMember(ctx, e, file)
	}
	return err
}

// openLevel opens a file, and tells whether it is a text map. Read it through content.
func (r *run) openLevel(e *entry) (opened fs.File, content io.Reader, isText bool, err error) {
	opened, err = r.open(e.path)
	if err != nil {
		return nil, nil, false, err
	}
	format := r.formatOf(e)
	content = opened
	if format == "" || e.needsSniff {
		format, content, err = formats.ByContent(opened)
	}
	if err != nil {
		_ = opened.Close()
		return nil, nil, false, err
	}
	return opened, content, formats.Of(format).Text, nil
}

// minStreamedBytes is the least size of a file that is worth reading twice, if
// the first reading proves nothing.
const minStreamedBytes = 1 << 20

// provesClean reports whether a large file is known to have no finding without
// its grid being held. It leaves the file's position where it was.
func (r *run) provesClean(ctx context.Context, e *entry, opened fs.File) bool {
	content, canReread := opened.(io.ReaderAt)
	if !r.opts.OnlyFindings || !canReread {
		return false
	}
	info, err := opened.Stat()
	if err != nil || !info.Mode().IsRegular() || info.Size() < minStreamedBytes {
		return false
	}
	return check.ProveClean(ctx, io.NewSectionReader(content, 0, math.MaxInt64), r.optionsFor(e))
}

// isRegular reports whether a file can be read a second time, as a pipe cannot.
func isRegular(file fs.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// readAlone checks a file apart from its game, and notes what that leaves out.
func readAlone(ctx context.Context, content io.Reader, opts check.Options) (*check.Result, error) {
	result, err := check.Read(ctx, content, alone(opts))
	if err == nil {
		noteAlone(result, opts)
	}
	return result, err
}

// noteAlone says in the result what [alone] took out of the options.
func noteAlone(result *check.Result, opts check.Options) {
	var skipped string
	switch {
	case len(opts.Warps) > 0:
		skipped = "warps, locks, ledges and the goal are not judged"
	case opts.World.Start != "":
		skipped = "play is judged from the map's own start"
	default:
		return
	}
	result.World.Notes = append(result.World.Notes, help.Textf("%s in a map that is piped in or fixed, since that is read alone", skipped))
}

// alone returns options without what needs the other maps of a game.
func alone(opts check.Options) check.Options {
	opts.World.Start = ""
	opts.World.At = ""
	if len(opts.Warps) > 0 {
		opts.Warps = nil
		opts.Locks = nil
		opts.Ledges = nil
		opts.World.Goal = ""
	}
	return opts
}

func (r *run) repair(ctx context.Context, e *entry, opened fs.File, content io.Reader, file *File) error {
	data, err := textio.ReadAll(content, maxFixBytes)
	if err != nil {
		return err
	}
	_ = opened.Close() // Windows cannot replace an open file
	opts := r.optionsFor(e)
	file.Repair, err = check.Fix(ctx, data, alone(opts))
	if err != nil {
		return err
	}
	file.Result = file.Repair.Result
	noteAlone(file.Result, opts)
	if !r.onDisk || bytes.Equal(file.Repair.Data, data) {
		return nil
	}
	return atomicfile.WriteBytes(e.path, file.Repair.Data)
}
