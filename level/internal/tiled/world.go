package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

type world struct {
	Type string `json:"type"`
	Maps []struct {
		FileName editor.Name `json:"fileName"`
		X        int32       `json:"x"`
		Y        int32       `json:"y"`
	} `json:"maps"`
	Patterns []pattern `json:"patterns"`
}

// A pattern places the maps in the world's folder by two numbers in their names.
type pattern struct {
	Regexp      editor.Name `json:"regexp"`
	MultiplierX *int32      `json:"multiplierX"`
	MultiplierY *int32      `json:"multiplierY"`
	OffsetX     int32       `json:"offsetX"`
	OffsetY     int32       `json:"offsetY"`
}

// maxPatterns bounds the work, since each is tried on every file of the folder.
const maxPatterns = 256

// SniffWorld reports whether a file that begins with head is a Tiled world.
func SniffWorld(head []byte) bool {
	keys, _ := editor.TopKeys(head)
	return keys["maps"] && bytes.Contains(head, []byte(`"fileName"`)) && bytes.Contains(head, []byte(`"world"`)) ||
		keys["patterns"] && bytes.Contains(head, []byte(`"multiplierX"`))
}

// LoadWorld reads which maps a world places, and where. A map that it names
// twice keeps its first place.
func LoadWorld(source *editor.Source, files *editor.Files, _ level.Options) (*level.File, error) {
	var w world
	if err := source.DecodeJSON(&w); err != nil {
		return nil, err
	}
	if w.Maps == nil && w.Patterns == nil && w.Type != "world" {
		return nil, errors.New(`this is not a Tiled world: it has no "maps" or "patterns"`)
	}
	members, err := w.members(source, files)
	if err != nil {
		return nil, err
	}
	file := &level.File{}
	seen := map[string]bool{}
	for _, member := range members {
		if !seen[member.Path] {
			seen[member.Path] = true
			file.Members = append(file.Members, member)
		}
	}
	return file, nil
}

func (w *world) members(source *editor.Source, files *editor.Files) ([]level.Member, error) {
	var members []level.Member
	for _, m := range w.Maps {
		if m.FileName.Value == "" {
			return nil, source.Errorf(m.FileName.At, `a map of the world has no "fileName"`)
		}
		members = append(members, level.Member{
			Path:     source.Resolve(m.FileName.Value),
			Position: image.Pt(int(m.X), int(m.Y)),
			Place:    source.Place(m.FileName.At),
		})
	}
	if len(w.Patterns) > maxPatterns {
		return nil, fmt.Errorf("the world has %d patterns: the limit is %d", len(w.Patterns), maxPatterns)
	}
	for _, p := range w.Patterns {
		matched, err := p.members(source, files)
		if err != nil {
			return nil, source.Errorf(p.Regexp.At, "pattern %q: %w", p.Regexp.Value, err)
		}
		members = append(members, matched...)
	}
	return members, nil
}

func (p pattern) members(source *editor.Source, files *editor.Files) ([]level.Member, error) {
	expression, err := regexp.Compile(p.Regexp.Value)
	if err != nil {
		return nil, err
	}
	if expression.NumSubexp() != 2 {
		return nil, errors.New("it must capture two numbers, x and y")
	}
	names, err := files.List(filepath.Dir(source.Path))
	if err != nil {
		return nil, err
	}
	var members []level.Member
	for _, name := range names {
		if found := expression.FindStringSubmatch(name); found != nil {
			members = append(members, level.Member{
				Path:     source.Resolve(name),
				Position: image.Pt(scaled(found[1], p.MultiplierX, p.OffsetX), scaled(found[2], p.MultiplierY, p.OffsetY)),
				Place:    source.Place(p.Regexp.At),
			})
		}
	}
	return members, nil
}

// scaled returns a captured number in pixels. As in Tiled, other text counts as 0.
func scaled(captured string, multiplier *int32, offset int32) int {
	number, _ := strconv.ParseInt(captured, 10, 32)
	if multiplier != nil {
		number *= int64(*multiplier)
	}
	return int(number + int64(offset))
}
