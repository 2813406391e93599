package tiled

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/editor"
)

const (
	projectEnding = ".tiled-project"
	// maxClimb is how many folders above a map its project is looked for.
	maxClimb = 10
	// maxMembers bounds a class, with the members of its members.
	maxMembers = 10_000
)

// A project holds the custom types of a .tiled-project file. A map saves only the
// values that differ from their defaults, so it cannot be read without them.
type project struct {
	folder   string // empty if there is no project
	types    map[string]*customType
	defaults map[string]level.Properties // by class
}

type customType struct {
	Name    string     `json:"name"`
	Type    string     `json:"type"`
	Members properties `json:"members"`
	Values  []string   `json:"values"`
	Flags   bool       `json:"valuesAsFlags"`
}

// findProject returns the project in the nearest folder, from this one up to the
// top of its repository, that has any.
func findProject(files *editor.Files, folder string) (*project, error) {
	return editor.Share(files, "project for "+folder, func(files *editor.Files) (*project, error) {
		for range maxClimb {
			names, _ := files.List(folder) // a map may come without its surroundings
			if slices.ContainsFunc(names, isProject) {
				return editor.Share(files, "project in "+folder, func(files *editor.Files) (*project, error) {
					return readProjects(files, folder, names)
				})
			}
			if slices.Contains(names, ".git") {
				break
			}
			folder = filepath.Join(folder, "..")
		}
		return &project{}, nil
	})
}

func isProject(name string) bool { return strings.HasSuffix(name, projectEnding) }

func readProjects(files *editor.Files, folder string, names []string) (*project, error) {
	p := &project{folder: folder, types: map[string]*customType{}, defaults: map[string]level.Properties{}}
	for _, name := range lists.Filter(names, isProject) {
		if err := files.Read("project", filepath.Join(folder, name), p.addTypes); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *project) addTypes(source *editor.Source) error {
	var content struct {
		Types []customType `json:"propertyTypes"`
	}
	if err := source.DecodeJSON(&content); err != nil {
		return err
	}
	for i, t := range content.Types {
		p.types[t.Name] = &content.Types[i]
	}
	sizes := map[string]int{} // of the classes that are resolved or under way
	for _, t := range content.Types {
		if err := p.resolve(source, t.Name, sizes); err != nil {
			return err
		}
	}
	return nil
}

// resolve works out a class's defaults, after those of the classes that it holds.
// A class that holds itself finds no defaults there.
func (p *project) resolve(source *editor.Source, name string, sizes map[string]int) error {
	class := p.types[name]
	if class == nil || sizes[name] > 0 {
		return nil
	}
	sizes[name] = 1
	for _, member := range class.Members {
		if err := p.resolve(source, member.customType(), sizes); err != nil {
			return err
		}
		sizes[name] += 1 + sizes[member.customType()]
		if sizes[name] > maxMembers {
			return fmt.Errorf("class %q is too large: the limit is %d members, with theirs", name, maxMembers)
		}
	}
	p.defaults[name] = p.convert(source, class.Members)
	return nil
}

func (p property) customType() string { return cmp.Or(p.CustomType, p.ProjectType) }

// propertiesOf returns the properties of something that has a class.
func (p *project) propertiesOf(source *editor.Source, own properties, class string) level.Properties {
	return p.convert(source, own).Over(p.defaults[class])
}

func (p *project) convert(source *editor.Source, written properties) level.Properties {
	if len(written) == 0 {
		return nil
	}
	converted := make(level.Properties, len(written))
	for i, one := range written {
		converted[i] = p.convertOne(source, one)
		converted[i].Name = one.Name
		converted[i].Place = source.Place(one.At)
	}
	return converted
}

func (p *project) convertOne(source *editor.Source, written property) level.Property {
	converted := editor.PropertyOf(written.Value)
	if written.Value == nil {
		converted.Value = *cmp.Or(written.Text, &written.Lines)
	}
	switch written.Type {
	case "int", "float":
		converted.Type = level.NumberProperty
	case "bool":
		converted.Type = level.BoolProperty
	case "file":
		converted.Type = level.FileProperty
	case "object":
		converted.Type = level.ReferenceProperty
		if converted.On() {
			converted.Refs = []level.Ref{{Object: converted.Value}}
		}
	case "list":
		return editor.ListOf(p.convert(source, written.items()))
	case "class":
		members := p.convert(source, written.Members).Over(converted.Members)
		return level.Property{Type: level.ClassProperty, Members: members.Over(p.defaults[written.customType()])}
	}
	if written.customType() != "" {
		converted.Value = p.types[written.customType()].nameOf(converted)
		converted.Type = level.EnumProperty
	}
	return converted
}

// items returns the items of a list, which in JSON are objects with a type and a value.
func (p property) items() properties {
	list, _ := p.Value.([]any)
	items := slices.Clone(p.Items)
	for _, item := range list {
		fields, _ := item.(map[string]any)
		kind, _ := fields["type"].(string)
		custom, _ := fields["propertytype"].(string)
		items = append(items, property{Type: kind, CustomType: custom, Value: fields["value"]})
	}
	return items
}

// nameOf returns the name of an enum's value, which may be saved as a number.
func (t *customType) nameOf(value level.Property) string {
	number, _ := value.Number()
	if t == nil || value.Type != level.NumberProperty || number < 0 || number > 1<<31-1 {
		return value.Value
	}
	var names []string
	for i, name := range t.Values {
		if t.Flags && int(number)>>i&1 == 1 || !t.Flags && int(number) == i {
			names = append(names, name)
		}
	}
	return cmp.Or(strings.Join(names, ","), value.Value)
}
