package project

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

const maxConfigBytes = 1 << 20

// The shape of gridkit.toml. Each key's example is what an error offers.
type (
	configFile struct {
		Exclude []glob        `toml:"exclude" example:"[\"vendor\"]"`
		Levels  []sectionKeys `toml:"levels" example:"[{ files = [\"*.tmx\"] }]"`
		optionKeys
	}
	sectionKeys struct {
		Files []glob `toml:"files" example:"[\"maps/*.txt\"]"`
		optionKeys
	}
	optionKeys struct {
		Format    formatKey    `toml:"format" example:"\"plain\""`
		Wall      string       `toml:"wall" example:"\"#\""`
		Floor     string       `toml:"floor" example:"\".\""`
		Neighbors neighborsKey `toml:"neighbors" example:"8"`
		Textures  string       `toml:"textures" example:"\"assets\""`
		Solid     []solidKey   `toml:"solid" example:"[\"layer:Walls\"]"`
		Start     string       `toml:"start" example:"\"spawn\""`
		Reach     []string     `toml:"reach" example:"[\"exit\"]"`
		Gate      []gateKey    `toml:"gate" example:"[\"door:treasure\"]"`
		Allow     []ruleKey    `toml:"allow" example:"[\"diagonal-gap\"]"`
		Warn      []ruleKey    `toml:"warn" example:"[\"leak\"]"`
		Deny      []ruleKey    `toml:"deny" example:"[\"behind-exit\"]"`
	}
)

// Values that are parsed while decoding, so that an error has its place.
type (
	formatKey    struct{ value level.Format }
	neighborsKey struct{ value grid.Neighborhood }
	solidKey     struct{ value level.Selector }
	gateKey      struct{ value check.Gate }
	ruleKey      struct{ name string }
)

func (k *formatKey) UnmarshalText(text []byte) (err error) {
	k.value, err = formats.Parse(string(text))
	return err
}

func (k *neighborsKey) UnmarshalText(text []byte) (err error) {
	if s := string(text); s != "4" && s != "8" {
		return fmt.Errorf("neighbors is %s: use 4 or 8", s)
	}
	k.value, err = grid.ParseNeighborhood(string(text))
	return err
}

func (k *solidKey) UnmarshalText(text []byte) (err error) {
	k.value, err = level.ParseSelector(string(text))
	return err
}

func (k *gateKey) UnmarshalText(text []byte) (err error) {
	k.value, err = check.ParseGate(string(text))
	return err
}

func (k *ruleKey) UnmarshalText(text []byte) error {
	k.name = string(text)
	return check.Options{Severities: map[string]check.Severity{k.name: check.Off}}.Validate()
}

func (g *glob) UnmarshalText(text []byte) error {
	if g.pattern = string(text); g.pattern == "" || !doublestar.ValidatePattern(g.pattern) {
		return fmt.Errorf(`%q is not a glob: write one such as "maps/**/*.txt"`, text)
	}
	return nil
}

// loadConfig reads the file at path, which is in folder. It keeps a failure in
// the configuration's err.
func loadConfig(path, folder string) *config {
	c := &config{path: path, folder: folder}
	file, err := os.Open(path)
	if err != nil {
		c.err = err
		return c
	}
	defer file.Close() //nolint:errcheck // only read from
	text, err := textio.ReadText(file, maxConfigBytes)
	if c.err = err; err == nil {
		c.err = c.parse(text)
	}
	return c
}

func (c *config) parse(text []byte) (err error) {
	var file configFile
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return explain(err, text)
	}
	if c.exclude = file.Exclude; slices.Contains(c.exclude, glob{}) {
		return errors.New(`exclude must be a list of globs, such as ["vendor"]`)
	}
	if c.base, err = file.options(filepath.Dir(c.path)); err != nil {
		return err
	}
	for i, keys := range file.Levels {
		opts, err := keys.options(filepath.Dir(c.path))
		if len(keys.Files) == 0 || slices.Contains(keys.Files, glob{}) {
			err = errors.New(`it has no files: add a line such as files = ["maps/*.txt"]`)
		}
		if err != nil {
			return fmt.Errorf("[[levels]] section %d: %w", i+1, err)
		}
		c.sections = append(c.sections, section{files: keys.Files, opts: opts})
	}
	return nil
}

// options converts the keys of a file in folder. An empty list stays apart from
// a missing one, so that a section can clear what the top of the file sets.
func (k optionKeys) options(folder string) (check.Options, error) {
	opts := check.Options{
		Options:   level.Options{Format: k.Format.value, Wall: k.Wall, Floor: k.Floor},
		Neighbors: k.Neighbors.value, Start: k.Start, Reach: k.Reach, Textures: filepath.FromSlash(k.Textures),
		Severities: map[string]check.Severity{},
	}
	opts.Solid = convert(k.Solid, func(k solidKey) level.Selector { return k.value })
	opts.Gates = convert(k.Gate, func(k gateKey) check.Gate { return k.value })
	if opts.Textures != "" && !filepath.IsAbs(opts.Textures) {
		opts.Textures = filepath.Join(folder, opts.Textures)
	}
	for severity, rules := range [][]ruleKey{check.Off: k.Allow, check.Warning: k.Warn, check.Error: k.Deny} {
		for _, rule := range rules {
			if earlier, ok := opts.Severities[rule.name]; ok && earlier != check.Severity(severity) {
				return opts, fmt.Errorf("the rule %s is in more than one of allow, warn and deny", rule.name)
			}
			opts.Severities[rule.name] = check.Severity(severity)
		}
	}
	return opts, opts.Validate()
}

func convert[From, To any](list []From, to func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = to(item)
	}
	return converted
}

// explain rewrites a decoding error in the terms of the file, not of Go.
func explain(err error, text []byte) error {
	at, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	offset := offsetOf(at, text)
	place, message := textio.PlaceAt(text, offset), strings.TrimPrefix(at.Error(), "toml: ")
	if r, size := textio.NextRune(text[offset:]); size > 1 {
		return place.Errorf("%s cannot stand outside straight quotes", textio.Describe(r))
	}

	key, shape := at.Key(), reflect.TypeFor[configFile]()
	if len(key) > 1 && key[0] == "levels" {
		key, shape = key[1:], reflect.TypeFor[sectionKeys]()
	}
	if len(key) == 0 {
		return place.Errorf("%s", message)
	}
	var names []string
	for _, field := range reflect.VisibleFields(shape) {
		name := field.Tag.Get("toml")
		switch {
		case name == "":
		case !strings.EqualFold(name, key[0]):
			names = append(names, name)
		case strings.HasPrefix(message, "cannot ") || len(key) > 1:
			return place.Errorf("%s has the wrong kind of value: write it as %[1]s = %s", name, field.Tag.Get("example"))
		default:
			return place.Errorf("%s", message)
		}
	}
	return place.Errorf("%w", textio.Unknown("key", key[0], names))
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
