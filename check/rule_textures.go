package check

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

func findBadTextures(p *pass) error {
	if p.opts.Textures == "" || len(p.Level.Textures) == 0 {
		return nil
	}
	files := cmp.Or(p.opts.FS, formats.Disk)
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
		err = verifyTexture(files, filepath.ToSlash(path))
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // the message names the file
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			p.reportTexture(t, "does not exist", help.Textf("looked for %s", path))
		case err != nil:
			p.reportTexture(t, "cannot be used: "+err.Error(), help.Textf("save it as a readable XPM or PNG image"))
		}
	}
	return nil
}

// findOddExtensions judges textures by name, when it may not open them.
func findOddExtensions(p *pass) error {
	if p.opts.Textures != "" {
		return nil
	}
	for _, texture := range p.Level.Textures {
		if ending := strings.ToLower(filepath.Ext(texture.Path)); ending != ".xpm" && ending != ".png" {
			p.reportTexture(texture, "does not end in .xpm or .png", help.Textf("name an XPM or PNG file, or check the file itself with %v", help.Set("textures", "DIR")))
		}
	}
	return nil
}

func (p *pass) reportTexture(texture level.Texture, problem string, advice help.Message) {
	p.report(Finding{
		Message: fmt.Sprintf("the texture %q %s", texture.Path, problem), Help: advice,
		Place: texture.Place, Line: texture.Line, Span: utf8.RuneCountInString(texture.Path),
	})
}
