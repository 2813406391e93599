package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/textpos"
)

const maxConfigBytes = 1 << 20

// load reads a configuration, unless its text is given. It keeps a failure in the
// configuration's err.
func (cs *configs) load(path string, text []byte) *config {
	c := &config{path: path, folder: filepath.Dir(cs.absolute(path))}
	if text == nil {
		text, c.err = cs.readText(path, maxConfigBytes)
	}
	if c.err == nil {
		c.err = c.parse(text)
	}
	return c
}

func (c *config) parse(text []byte) error {
	var file configFile
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return explain(err, text)
	}
	c.exclude = file.Exclude
	c.sections = file.Levels
	if slices.Contains(c.exclude, glob{}) {
		return errors.New(`exclude must be a list of globs, such as ["vendor"]`)
	}
	if err := file.validate(); err != nil {
		return err
	}
	file.applyTo(&c.base, filepath.Dir(c.path))
	c.base.World = file.World.options()
	for i, keys := range file.Levels {
		err := keys.validate()
		if len(keys.Files) == 0 || slices.Contains(keys.Files, glob{}) {
			err = errors.New(`it has no files: add a line such as files = ["maps/*.txt"]`)
		}
		if err != nil {
			return fmt.Errorf("[[levels]] section %d: %w", i+1, err)
		}
	}
	return c.base.Validate()
}

// explain rewrites a decoding error in the terms of the file, not of Go.
func explain(err error, text []byte) error {
	at, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return textpos.Place{Line: lineOf(err, text)}.Errorf("%w", err)
	}
	offset := offsetOf(at, text)
	place := textio.PlaceAt(text, offset)
	message := strings.TrimPrefix(at.Error(), "toml: ")
	if r, size := utf8.DecodeRune(text[offset:]); size > 1 {
		return place.Errorf("%s cannot stand outside straight quotes", textio.Describe(r))
	}
	_, isUnknown := errors.AsType[*toml.StrictMissingError](err)

	// Follow the key down through the tables, as far as it is known.
	key := at.Key()
	table := reflect.TypeFor[configFile]()
	for i, name := range key {
		field, known := fieldCalled(table, name)
		inner, isTable := tableOf(field.Type)
		isLast := i == len(key)-1
		switch {
		case !known || isLast && isUnknown:
			return place.Errorf("%w", unknownKey(name, table, known))
		case isTable && !isLast:
			table = inner
		case strings.HasPrefix(message, "cannot ") || !isLast:
			return place.Errorf("%s has the wrong kind of value: write it as %s", field.Tag.Get("toml"), exampleOf(field))
		}
	}
	return place.Errorf("%s", message)
}

func fieldCalled(table reflect.Type, name string) (reflect.StructField, bool) {
	for _, field := range reflect.VisibleFields(table) {
		if tag := field.Tag.Get("toml"); tag != "" && strings.EqualFold(tag, name) {
			return field, true
		}
	}
	return reflect.StructField{}, false
}

// tableOf returns the keys of a field that holds a table, or a list of them.
func tableOf(t reflect.Type) (reflect.Type, bool) {
	if t != nil && t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	return t, t != nil && t.Kind() == reflect.Struct && len(keysOf(t)) > 0
}

func keysOf(table reflect.Type) []string {
	var names []string
	for _, field := range reflect.VisibleFields(table) {
		if tag := field.Tag.Get("toml"); tag != "" {
			names = append(names, tag)
		}
	}
	return names
}

func exampleOf(field reflect.StructField) string {
	name := field.Tag.Get("toml")
	return cmp.Or(field.Tag.Get("table"), name+" = "+field.Tag.Get("example"))
}

// unknownKey explains a key that a table does not have. The decoder does not say
// which inline table a key is in, so it may seem to be known.
func unknownKey(name string, table reflect.Type, seemsKnown bool) error {
	top := reflect.TypeFor[configFile]()
	if _, isTopKey := fieldCalled(top, name); seemsKnown || isTopKey {
		return fmt.Errorf("the key %q does not belong in this table: move it to the top of the file, above the first table", name)
	}
	for _, field := range reflect.VisibleFields(top) {
		inner, isTable := tableOf(field.Type)
		if !isTable || field.Anonymous {
			continue
		}
		if _, belongs := fieldCalled(inner, name); belongs && textio.Suggest(name, keysOf(table)) == "" {
			return fmt.Errorf("the key %q does not belong here: put it under %s", name, exampleOf(field))
		}
	}
	return textio.Unknown("key", name, keysOf(table))
}

// lineOf finds the line of a refused value that is no string, such as moves = 6,
// for which the decoder gives no place. The shortest start of the file that fails
// in the same way ends there.
func lineOf(refusal error, text []byte) int {
	lines := slices.Collect(bytes.Lines(text))
	return sort.Search(len(lines), func(count int) bool {
		err := toml.Unmarshal(slices.Concat(lines[:count]...), new(configFile))
		return err != nil && err.Error() == refusal.Error()
	})
}

// offsetOf returns where an error is in text. The decoder counts columns in bytes.
func offsetOf(at *toml.DecodeError, text []byte) int {
	line, column := at.Position()
	rest := text
	for range line - 1 {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	return min(len(text)-len(rest)+max(column-1, 0), len(text))
}
