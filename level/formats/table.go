package formats

import (
	"io"
	"slices"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/internal/ber"
	"github.com/gridkit/gridkit/level/internal/cub"
	"github.com/gridkit/gridkit/level/internal/editor"
	"github.com/gridkit/gridkit/level/internal/ldtk"
	"github.com/gridkit/gridkit/level/internal/plain"
	"github.com/gridkit/gridkit/level/internal/rpgmaker"
	"github.com/gridkit/gridkit/level/internal/sokoban"
	"github.com/gridkit/gridkit/level/internal/tiled"
)

// Info says what a format is like, so that no other code needs to know formats by name.
type Info struct {
	Format  level.Format
	Title   string   // as people write it
	Endings []string // of its files' names, in lower case

	Text     bool // its maps are drawn with characters; otherwise an editor saves them
	Sealable bool // a repair can add walls to its text
	// ListsMaps reports that its files hold no level, but place the maps of other files.
	ListsMaps bool
	// OwnLegend reports that it takes no wall and floor characters from the options.
	OwnLegend bool
	// OnlyTerrain reports that its characters stand for nothing but wall and floor.
	OnlyTerrain bool

	DiagonalLeaks bool     // floor must not touch void even at a corner
	CornersSeal   bool     // walls that meet only at a corner are as good as any
	NeedsFloor    bool     // a map must have floor
	NoInnerVoid   bool     // a map must have no blank inside its walls
	Targets       []string // the markers that the player must be able to reach

	legend legend // of a text format
	// isNamed reports whether a file's name, whatever its ending, shows the
	// format. Its content can still show another.
	isNamed func(path string) bool
	// sniff reports whether a file that starts with this text has the format.
	sniff func(head []byte) bool
	load  loader
}

type loader func(io.Reader, level.Options) (*level.File, error)

// table lists the formats in the order in which they are sniffed, from the
// most distinctive.
var table = []Info{
	{Format: level.LDtk, Title: "LDtk", Endings: []string{".ldtk"}, sniff: ldtk.Sniff, load: fromEditor(ldtk.Load)},
	{Format: level.RPGMaker, Title: "RPG Maker", isNamed: rpgmaker.IsMapName, sniff: rpgmaker.Sniff, load: fromEditor(rpgmaker.Load)},
	{Format: level.Tiled, Title: "Tiled", Endings: []string{".tmx", ".tmj"}, sniff: tiled.Sniff, load: fromEditor(tiled.Load)},
	{Format: level.TiledWorld, Title: "Tiled world", Endings: []string{".world"}, sniff: tiled.SniffWorld, load: fromEditor(tiled.LoadWorld), ListsMaps: true},
	{
		Format: level.Cub, Title: "cub3D", Endings: []string{".cub"}, sniff: cub.Sniff, load: fromText(cub.Read),
		Text: true, Sealable: true,
		legend: cubLegend,
	},
	{
		Format: level.Ber, Title: "so_long", Endings: []string{".ber"}, sniff: ber.Sniff, load: fromText(ber.Read),
		Text: true, Sealable: true, Targets: []string{"exit"},
		legend: berLegend,
	},
	{
		Format: level.Sokoban, Title: "Sokoban", Endings: []string{".xsb", ".sok"}, sniff: sokoban.Sniff, load: fromText(sokoban.Read),
		Text: true, OwnLegend: true, CornersSeal: true,
		legend: sokobanLegend,
	},
	{
		Format: level.Plain, Title: "Plain", sniff: func([]byte) bool { return true }, load: fromText(plain.Read),
		Text: true, Sealable: true, OnlyTerrain: true, DiagonalLeaks: true, NeedsFloor: true, NoInnerVoid: true,
	},
}

// fromEditor makes a loader of a reader that takes its file whole, and may open others.
func fromEditor(load func(*editor.Source, *editor.Files, level.Options) (*level.File, error)) loader {
	return func(r io.Reader, opts level.Options) (*level.File, error) {
		source, err := editor.ReadSource(r, opts.Path)
		if err != nil {
			return nil, err
		}
		files := editor.NewFiles(opts)
		file, err := load(source, files, opts)
		if err != nil {
			return nil, err
		}
		file.Refers = files.Refers()
		return file, nil
	}
}

// fromText makes a loader of a reader whose levels need no further choice.
func fromText(read func(io.Reader, level.Options) ([]*level.Level, error)) loader {
	return func(r io.Reader, opts level.Options) (*level.File, error) {
		levels, err := read(r, opts)
		return &level.File{Levels: levels}, err
	}
}

// Of returns what is known of a format. For a program's own it knows nothing.
func Of(format level.Format) Info {
	for _, info := range table {
		if info.Format == format {
			return info
		}
	}
	return Info{Format: format}
}

// All returns what is known of each format.
func All() []Info { return slices.Clone(table) }
