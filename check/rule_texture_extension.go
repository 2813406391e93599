package check

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

// findOddExtensions judges textures by name, when it may not open them.
func findOddExtensions(p *pass) error {
	if p.opts.Textures != "" {
		return nil
	}
	for _, texture := range p.Level.Textures {
		if ending := strings.ToLower(path.Ext(texture.Path)); ending != ".xpm" && ending != ".png" {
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
