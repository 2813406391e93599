package check

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/level"
)

// findOddExtensions judges textures by name, when it may not open them.
func findOddExtensions(j *judge) error {
	if j.opts.Textures != "" {
		return nil
	}
	for _, texture := range j.level.Textures {
		if ending := strings.ToLower(path.Ext(texture.Path)); ending != ".xpm" && ending != ".png" {
			j.reportTexture(texture, "does not end in .xpm or .png", "name an XPM or PNG file, or check the file itself with --textures DIR")
		}
	}
	return nil
}

func (j *judge) reportTexture(texture level.Texture, problem, help string) {
	j.report(Finding{
		Message: fmt.Sprintf("the texture %q %s", texture.Path, problem), Help: help,
		Place: texture.Place, Line: texture.Line, Span: utf8.RuneCountInString(texture.Path),
	})
}
