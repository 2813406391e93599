package api

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

func levelRoutes() []Route {
	return []Route{
		quick("check", checkLevel),
		quick("fix", fixLevel),
		large(quick("project", checkProject)),
		large(quick("project/init", proposeConfig)),
	}
}

// A checkRequest is some files, and the flags of the check command.
type checkRequest struct {
	Files     []upload          `json:"files"`
	Format    level.Format      `json:"format"`
	Wall      string            `json:"wall"`
	Floor     string            `json:"floor"`
	Layout    gridtext.Layout   `json:"layout"`
	Neighbors grid.Neighborhood `json:"neighbors"`
	Solid     []level.Selector  `json:"solid"`
	Start     string            `json:"start"`
	Reach     []string          `json:"reach"`
	Gate      []check.Gate      `json:"gate"`
	Starts    []struct {
		wire.Cell
		Path  string `json:"path"`
		Level int    `json:"level"`
	} `json:"starts"`
}

var errNoFiles = errors.New(`"files" is empty: give a level, as in [{"path":"a.cub","text":"…"}]`)

// translate returns the request for these paths of the folder, as package app takes it.
func (r checkRequest) translate(files *folder, paths []string, threads int) app.CheckRequest {
	// An empty solid or gate is made nil, so that it does not clear that of a configuration.
	opts := check.Options{
		Options: level.Options{
			Format: r.Format, Wall: r.Wall, Floor: r.Floor, Layout: r.Layout, Solid: append([]level.Selector(nil), r.Solid...),
			MaxCells: maxCells, FS: files, Open: files.openReferred,
		},
		Neighbors: r.Neighbors, Start: r.Start, Reach: r.Reach, Gates: append([]check.Gate(nil), r.Gate...), MaxFindings: maxFindings,
	}
	for _, start := range r.Starts {
		opts.MovedStarts = append(opts.MovedStarts, check.MovedStart{Path: nameInFolder(start.Path), Level: start.Level, Cell: start.Point()})
	}
	return app.CheckRequest{Paths: paths, Options: project.Options{FS: files, Check: opts, Threads: threads}}
}

// runCheck returns the files that were checked or that failed, in order.
func runCheck(ctx context.Context, request app.CheckRequest) ([]project.File, *app.CheckSummary, error) {
	var files []project.File
	summary, err := app.Check(ctx, request, func(file project.File) error {
		files = append(files, file)
		return nil
	})
	return files, summary, err
}

// A levelRequest asks about one file.
type levelRequest struct {
	checkRequest
	Path string `json:"path"`
	Draw *int   `json:"draw"` // the index of a level to describe
}

type levelAnswer struct {
	OK      bool               `json:"ok"`
	Files   []wire.CheckedFile `json:"files"`
	Drawing *levelDrawing      `json:"drawing,omitempty"`
	Sealed  *upload            `json:"sealed,omitempty"`
}

// A levelDrawing is a drawing among the findings of its file.
type levelDrawing struct {
	*drawing
	Findings []int `json:"findings"` // the indexes of this level's
}

func checkLevel(ctx context.Context, c call[levelRequest]) (any, error) {
	return c.request.answer(ctx, c.threads, false)
}

func fixLevel(ctx context.Context, c call[levelRequest]) (any, error) {
	return c.request.answer(ctx, c.threads, true)
}

func (r levelRequest) answer(ctx context.Context, threads int, fix bool) (*levelAnswer, error) {
	if r.Draw != nil && *r.Draw < 0 {
		return nil, fmt.Errorf("draw %d: use a level's index, from 0", *r.Draw)
	}
	sent, err := r.level()
	if err != nil {
		return nil, err
	}
	files := newFolder(r.Files)
	files.byEnding = true
	request := r.translate(files, []string{nameInFolder(sent.Path)}, threads)
	request.Fix = fix
	outcomes, summary, err := runCheck(ctx, request)
	if err != nil {
		return nil, err
	}

	if len(outcomes) == 0 {
		return nil, fmt.Errorf("%s holds no level", sent.Path)
	}
	answer := &levelAnswer{OK: summary.OK()}
	for _, file := range outcomes {
		isSent := file.Path == request.Paths[0]
		if isSent {
			file.Path = sent.Path
		}
		if file.Err != nil {
			return nil, levelFailure(file)
		}
		answer.Files = append(answer.Files, wire.NewFile(file, asField))
		if isSent && fix {
			sent = newUpload(sent.Path, file.Repair.Data)
			answer.Sealed = &sent
		}
		if isSent && r.Draw != nil {
			answer.Drawing = newLevelDrawing(sent, file.Result, min(*r.Draw, len(file.Result.Levels)-1))
		}
	}
	return answer, nil
}

// level returns the file at the request's path, or without one the likeliest level.
func (r levelRequest) level() (upload, error) {
	switch {
	case len(r.Files) == 0:
		return upload{}, errNoFiles
	case len(r.Files) > maxFiles:
		return upload{}, tooLarge("the request has %d files: the limit is %d", len(r.Files), maxFiles)
	case r.Path == "":
		return r.Files[max(0, slices.IndexFunc(r.Files, isLevel))], nil
	}
	index := slices.IndexFunc(r.Files, func(file upload) bool { return file.Path == r.Path })
	if index < 0 {
		return upload{}, fmt.Errorf("path %q is none of the files", r.Path)
	}
	return r.Files[index], nil
}

// isLevel reports whether a file's name or content shows a format. Any text
// might be a map of nothing but walls and floor, so that shows none.
func isLevel(file upload) bool {
	if formats.ByName(file.Path) != "" {
		return true
	}
	format, _, err := formats.ByContent(file.reader())
	return err == nil && !formats.Of(format).OnlyTerrain
}

func newLevelDrawing(file upload, result *check.Result, index int) *levelDrawing {
	d := &levelDrawing{Findings: []int{}}
	var own []check.Finding
	for i, finding := range result.Findings {
		if finding.Level == result.Levels[index].Level {
			d.Findings = append(d.Findings, i)
			own = append(own, finding)
		}
	}
	lines := newTextLines(file)
	d.drawing = newDrawing(result.Levels[index], index, own, lines)
	if d.Source != nil {
		d.Source.surroundings = lines().around(d.Source)
	}
	return d
}

// levelFailure names the file that failed, and picks out the errors that a client can act on.
func levelFailure(file project.File) *Failure {
	err := file.Err
	if file.Path != "" {
		err = textio.InFile(file.Path, err)
	}
	failure := AsFailure(err)
	failure.Path = file.Path
	if errors.Is(err, level.ErrTooLarge) {
		failure.Code = TooLarge
	}
	if errors.Is(err, notSentError{}) {
		failure.Code = MissingFile
	}
	if unsure, ok := errors.AsType[*level.SolidError](err); ok {
		failure.Code = NoSolid
		failure.Choices = lists.Map(unsure.Choices, level.Selector.String)
	}
	return failure
}
