package app

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/gridkit/gridkit/check/infer"
	"github.com/gridkit/gridkit/check/project"
	"github.com/gridkit/gridkit/internal/textio"
)

// An InitRequest asks for the configuration of a project to be drafted.
type InitRequest struct {
	FS     fs.FS  // nil means the disk
	Folder string // the default is "."
}

// An InitResult is a gridkit.toml for the front end to save, and its reasons.
type InitResult struct {
	Path string
	Text []byte
	*infer.Draft
}

// Init drafts a project's configuration from its maps.
func Init(ctx context.Context, request InitRequest) (*InitResult, error) {
	folder := filepath.Clean(cmp.Or(request.Folder, "."))
	info, err := fs.Stat(orDisk(request.FS), filepath.ToSlash(folder))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, textio.InFile(folder, errors.New("there is no such folder"))
	case err == nil && !info.IsDir():
		return nil, textio.InFile(folder, errors.New("this is a file: name the folder that holds the game's maps"))
	}
	draft, err := infer.Propose(ctx, request.FS, folder)
	if err != nil {
		return nil, err
	}
	return &InitResult{Path: filepath.Join(folder, project.ConfigName), Text: draft.TOML(), Draft: draft}, nil
}
