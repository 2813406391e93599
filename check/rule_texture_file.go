package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridkit/gridkit/check/internal/texture"
)

func findBadTextures(j *judge) error {
	if j.opts.Textures == "" || len(j.level.Textures) == 0 {
		return nil
	}
	if info, err := os.Stat(j.opts.Textures); err != nil || !info.IsDir() {
		return fmt.Errorf("textures %q: there is no such folder", j.opts.Textures)
	}
	folder, err := filepath.Abs(j.opts.Textures)
	if err != nil {
		return err
	}
	for _, t := range j.level.Textures {
		path := filepath.FromSlash(t.Path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		inside, err := filepath.Rel(folder, path)
		if err != nil || !filepath.IsLocal(inside) {
			j.reportTexture(t, "is outside the texture folder", "move it under "+j.opts.Textures+", or give --textures a folder that holds it")
			continue
		}
		switch err := texture.Verify(path); {
		case errors.Is(err, fs.ErrNotExist):
			j.reportTexture(t, "does not exist", "looked for "+filepath.Join(j.opts.Textures, inside))
		case err != nil:
			j.reportTexture(t, "cannot be used: "+err.Error(), "save it as a readable XPM or PNG image")
		}
	}
	return nil
}
