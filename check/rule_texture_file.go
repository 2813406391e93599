package check

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gridkit/gridkit/check/internal/texture"
	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level/formats"
)

func findBadTextures(p *pass) error {
	if p.opts.Textures == "" || len(p.Level.Textures) == 0 {
		return nil
	}
	files := p.opts.FS
	if files == nil {
		files = formats.Disk
	}
	if info, err := fs.Stat(files, filepath.ToSlash(filepath.Clean(p.opts.Textures))); err != nil || !info.IsDir() {
		return fmt.Errorf("textures %q: there is no such folder", p.opts.Textures)
	}
	folder, err := filepath.Abs(p.opts.Textures)
	if err != nil {
		return err
	}
	for _, t := range p.Level.Textures {
		path := filepath.FromSlash(t.Path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		inside, err := filepath.Rel(folder, path)
		if err != nil || !filepath.IsLocal(inside) {
			p.reportTexture(t, "is outside the texture folder", help.Textf("move it under %s, or give %v a folder that holds it", p.opts.Textures, help.Option("textures")))
			continue
		}
		path = filepath.Join(p.opts.Textures, inside)
		switch err := texture.Verify(files, filepath.ToSlash(path)); {
		case errors.Is(err, fs.ErrNotExist):
			p.reportTexture(t, "does not exist", help.Textf("looked for %s", path))
		case err != nil:
			p.reportTexture(t, "cannot be used: "+err.Error(), help.Textf("save it as a readable XPM or PNG image"))
		}
	}
	return nil
}
