package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/cmd/internal/wire"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
)

func levelRoutes() []Route {
	return []Route{quick("check", checkLevel), quick("fix", fixLevel)}
}

// A levelRequest is some files, and the flags of the check command.
type levelRequest struct {
	Files     uploads      `json:"files"`
	Path      string       `json:"path"`
	Format    level.Format `json:"format"`
	Wall      string       `json:"wall"`
	Floor     string       `json:"floor"`
	Neighbors neighbors    `json:"neighbors"`
	Solid     []string     `json:"solid"`
	Start     string       `json:"start"`
	Reach     []string     `json:"reach"`
	Gate      []string     `json:"gate"`
	Draw      *int         `json:"draw"` // the index of a level to describe for the page
}

type levelAnswer struct {
	OK      bool               `json:"ok"`
	Files   []wire.CheckedFile `json:"files"`
	Drawing *drawing           `json:"drawing,omitempty"`
	Sealed  *upload            `json:"sealed,omitempty"`
}

func checkLevel(ctx context.Context, c call[levelRequest]) (any, error) {
	file, opts, err := c.request.parse()
	if err != nil {
		return nil, err
	}
	result, err := check.Read(ctx, file.reader(), opts)
	if err != nil {
		return nil, levelFailure(file, err)
	}
	return c.request.answer(file, result)
}

func fixLevel(ctx context.Context, c call[levelRequest]) (any, error) {
	file, opts, err := c.request.parse()
	if err != nil {
		return nil, err
	}
	repair, err := check.Fix(ctx, file.data(), opts)
	if err != nil {
		return nil, levelFailure(file, err)
	}
	sealed := newUpload(file.Path, repair.Data)
	answer, err := c.request.answer(sealed, repair.Result)
	answer.Files[0].Fixed, answer.Files[0].Refusal, answer.Sealed = wire.Cells(repair.Walls), repair.Refusal, &sealed
	return answer, err
}

// parse returns the file to check, and how. It never sets the folder of
// textures, which is the one way in which a check reaches the disk.
func (r levelRequest) parse() (upload, check.Options, error) {
	file, errFile := r.Files.level(r.Path)
	solid, errSolid := parseEach(r.Solid, level.ParseSelector)
	gates, errGates := parseEach(r.Gate, check.ParseGate)
	opts := check.Options{
		Options: level.Options{
			Path: file.Path, Format: r.Format, Wall: r.Wall, Floor: r.Floor, Solid: solid,
			MaxCells: maxCells, Open: r.Files.open,
		},
		Neighbors: r.Neighbors.Neighborhood, Start: r.Start, Reach: r.Reach, Gates: gates, MaxFindings: MaxFindings,
	}
	return file, opts, errors.Join(errFile, errSolid, errGates, opts.Validate())
}

func parseEach[T any](texts []string, parse func(string) (T, error)) ([]T, error) {
	var values []T
	for _, text := range texts {
		value, err := parse(text)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func (r levelRequest) answer(file upload, result *check.Result) (levelAnswer, error) {
	answer := levelAnswer{OK: result.OK(), Files: []wire.CheckedFile{wire.NewCheckedFile(file.Path, result)}}
	if r.Draw == nil {
		return answer, nil
	}
	if *r.Draw < 0 {
		return answer, fmt.Errorf("draw %d: use a level's index, from 0", *r.Draw)
	}
	answer.Drawing = newDrawing(file, result, min(*r.Draw, len(result.Levels)-1))
	return answer, nil
}

// levelFailure names the file, and picks out the errors that a client can act on.
func levelFailure(file upload, err error) error {
	if file.Path != "" {
		err = textio.InFile(file.Path, err)
	}
	if errors.Is(err, level.ErrTooLarge) {
		err = tooLarge("%v", err)
	}
	failed := AsFailure(err)
	failed.Path = file.Path
	if unsure, ok := errors.AsType[*level.SolidError](err); ok {
		failed.Code = NoSolid
		for _, choice := range unsure.Choices {
			failed.Choices = append(failed.Choices, choice.String())
		}
	}
	return failed
}

type mapsCatalog struct{}

func newMapsCatalog() mapsCatalog { return mapsCatalog{} }
