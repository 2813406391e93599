package project

import (
	"fmt"
	"path/filepath"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

// The shape of gridkit.toml. Each key's example is what an error offers.
type (
	configFile struct {
		Exclude []glob        `toml:"exclude" example:"[\"vendor\"]"`
		Levels  []sectionKeys `toml:"levels" table:"[[levels]]"`
		World   worldKeys     `toml:"world" table:"[world]"`
		optionKeys
	}
	sectionKeys struct {
		Files []glob `toml:"files" example:"[\"maps/*.txt\"]"`
		optionKeys
	}
	optionKeys struct {
		Format      parsed[level.Format]       `toml:"format" example:"\"plain\""`
		Wall        string                     `toml:"wall" example:"\"#\""`
		Floor       string                     `toml:"floor" example:"\".\""`
		Separator   parsed[gridtext.Separator] `toml:"separator" example:"\"comma\""`
		SkipLines   *int                       `toml:"skip-lines" example:"1"`
		SkipColumns *int                       `toml:"skip-columns" example:"1"`
		Neighbors   fourOrEight                `toml:"neighbors" example:"8"`
		Textures    string                     `toml:"textures" example:"\"assets\""`
		Solid       selectorsKey               `toml:"solid" example:"[\"layer:Walls\"]"`
		Passable    selectorsKey               `toml:"passable" example:"[\"layer:Bridges\"]"`
		Ignore      selectorsKey               `toml:"ignore" example:"[\"class:crate\"]"`
		Ground      selectorsKey               `toml:"ground" example:"[\"layer:Ground\"]"`
		Enter       string                     `toml:"enter" example:"\"enter_from\""`
		Leave       string                     `toml:"leave" example:"\"exit_from\""`
		Slide       selectorsKey               `toml:"slide" example:"[\"class:ice\"]"`
		Edge        check.Edge                 `toml:"edge" example:"\"wall\""`
		Moves       fourOrEight                `toml:"moves" example:"8"`
		CutCorners  *bool                      `toml:"cut-corners" example:"false"`
		SideOn      *bool                      `toml:"side-on" example:"true"`
		Player      level.Size                 `toml:"player" example:"\"12x6\""`
		Start       namesKey                   `toml:"start" example:"\"spawn\""`
		Reach       []string                   `toml:"reach" example:"[\"exit\"]"`
		Touch       []string                   `toml:"touch" example:"[\"sign\"]"`
		Gate        []check.Gate               `toml:"gate" example:"[\"door:treasure\"]"`
		Warps       []warpKeys                 `toml:"warps" table:"[[warps]]"`
		Locks       []lockKeys                 `toml:"locks" table:"[[locks]]"`
		Ledges      []ledgeKeys                `toml:"ledges" table:"[[ledges]]"`
		Allow       []check.Rule               `toml:"allow" example:"[\"diagonal-gap\"]"`
		Warn        []check.Rule               `toml:"warn" example:"[\"leak\"]"`
		Deny        []check.Rule               `toml:"deny" example:"[\"behind-exit\"]"`
	}
	worldKeys struct {
		Start  string `toml:"start" example:"\"maps/town.tmx\""`
		At     string `toml:"at" example:"\"4,7\""`
		Goal   string `toml:"goal" example:"\"throne\""`
		Seams  *bool  `toml:"seams" example:"false"`
		Budget int    `toml:"budget" example:"2_000_000_000"`
	}
	warpKeys struct {
		Objects    selectorsKey            `toml:"objects" example:"\"class:warp\""`
		Side       parsed[level.Direction] `toml:"side" example:"\"up\""`
		Map        string                  `toml:"map" example:"\"dest_map\""`
		Prefix     string                  `toml:"prefix" example:"\"level\""`
		MapID      string                  `toml:"map-id" example:"\"id\""`
		X          string                  `toml:"x" example:"\"dest_x\""`
		Y          string                  `toml:"y" example:"\"dest_y\""`
		Units      unitsKey                `toml:"units" example:"\"pixels\""`
		YUp        bool                    `toml:"y-up" example:"true"`
		OneBased   bool                    `toml:"one-based" example:"true"`
		Place      string                  `toml:"place" example:"\"dest\""`
		Text       string                  `toml:"text" example:"\"command\""`
		Pattern    string                  `toml:"pattern" example:"\"warp {map},{x},{y}\""`
		Arrivals   selectorsKey            `toml:"arrivals" example:"\"class:door\""`
		Match      map[string]string       `toml:"match" example:"{ from = \"{here}\" }"`
		Fallback   string                  `toml:"fallback" example:"\"main\""`
		KeepOffset bool                    `toml:"keep-offset" example:"true"`
		Screens    namesKey                `toml:"screens" example:"[\"shop\"]"`
		Anywhere   string                  `toml:"anywhere" example:"\"0,0\""`
		Trigger    check.Trigger           `toml:"trigger" example:"\"bump\""`
	}
	lockKeys struct {
		Doors   selectorsKey `toml:"doors" example:"\"class:door\""`
		Keys    selectorsKey `toml:"keys" example:"\"class:key\""`
		Match   string       `toml:"match" example:"\"color\""`
		Needs   string       `toml:"needs" example:"\"item\""`
		Gives   string       `toml:"gives" example:"\"type\""`
		Text    string       `toml:"text" example:"\"command\""`
		Pattern string       `toml:"pattern" example:"\"unlock {key}\""`
		Opens   string       `toml:"opens" example:"\"targets\""`
		Spent   bool         `toml:"spent" example:"true"`
		All     bool         `toml:"all" example:"true"`
		Local   bool         `toml:"local" example:"true"`
		Bump    bool         `toml:"bump" example:"true"`
	}
	ledgeKeys struct {
		Cells     selectorsKey            `toml:"cells" example:"\"class:ledge\""`
		Direction parsed[level.Direction] `toml:"direction" example:"\"down\""`
	}
)

// validate reports what is wrong with the keys of one part of the file.
func (k optionKeys) validate() error {
	seen := map[string]check.Severity{}
	for severity, rules := range k.rulesBySeverity() {
		for _, rule := range rules {
			if earlier, ok := seen[rule.Name]; ok && earlier != check.Severity(severity) {
				return fmt.Errorf("the rule %s is in more than one of allow, warn and deny", rule.Name)
			}
			seen[rule.Name] = check.Severity(severity)
		}
	}
	for i, ledges := range k.Ledges {
		if !ledges.Direction.isSet {
			return fmt.Errorf("[[ledges]] table %d: it has no direction: add a line such as direction = \"down\"", i+1)
		}
	}
	var opts check.Options
	k.applyTo(&opts, "")
	return opts.Validate()
}

func (k optionKeys) rulesBySeverity() [][]check.Rule {
	return [][]check.Rule{check.Off: k.Allow, check.Warning: k.Warn, check.Error: k.Deny}
}

// applyTo replaces the options for which there is a key. The file is in folder.
func (k optionKeys) applyTo(opts *check.Options, folder string) {
	top := check.Options{
		Options: level.Options{
			Format: k.Format.value, Wall: k.Wall, Floor: k.Floor,
			Layout: gridtext.Layout{Separator: k.Separator.value, SkipLines: k.SkipLines, SkipColumns: k.SkipColumns},
			Solid:  k.Solid, Passable: k.Passable, Ignore: k.Ignore, Ground: k.Ground,
			Enter: k.Enter, Leave: k.Leave, Player: k.Player,
		},
		Neighbors: k.Neighbors.value, Moves: k.Moves.value, Edge: k.Edge, Textures: filepath.FromSlash(k.Textures),
		Slide: k.Slide, Starts: k.Start, Reach: k.Reach, Touch: k.Touch, Gates: k.Gate,
		Warps: lists.Map(k.Warps, warpKeys.table), Locks: lists.Map(k.Locks, lockKeys.table), Ledges: lists.Map(k.Ledges, ledgeKeys.table),
		Severities: map[string]check.Severity{},
	}
	if top.Textures != "" && !filepath.IsAbs(top.Textures) {
		top.Textures = filepath.Join(folder, top.Textures)
	}
	for severity, rules := range k.rulesBySeverity() {
		for _, rule := range rules {
			top.Severities[rule.Name] = check.Severity(severity)
		}
	}
	*opts = override(*opts, top)
	if k.CutCorners != nil {
		opts.NoCornerCutting = !*k.CutCorners
	}
	if k.SideOn != nil {
		opts.SideOn = *k.SideOn
	}
}

func (k worldKeys) options() check.WorldOptions {
	return check.WorldOptions{Start: k.Start, At: k.At, Goal: k.Goal, NoSeams: k.Seams != nil && !*k.Seams, Budget: k.Budget}
}

func (k warpKeys) table() check.Warps {
	var side *level.Direction
	if k.Side.isSet {
		side = &k.Side.value
	}
	return check.Warps{
		Objects: k.Objects, Side: side, Map: k.Map, Prefix: k.Prefix, MapID: k.MapID,
		X: k.X, Y: k.Y, Pixels: k.Units.pixels, YUp: k.YUp, OneBased: k.OneBased, Place: k.Place,
		Text: k.Text, Pattern: k.Pattern, Arrivals: k.Arrivals, Match: k.Match, Fallback: k.Fallback,
		KeepOffset: k.KeepOffset, Screens: k.Screens, Anywhere: k.Anywhere, Trigger: k.Trigger,
	}
}

func (k lockKeys) table() check.Locks {
	return check.Locks{
		Doors: k.Doors, Keys: k.Keys, Match: k.Match, Needs: k.Needs, Gives: k.Gives, Text: k.Text, Pattern: k.Pattern,
		Opens: k.Opens, Spent: k.Spent, All: k.All, Local: k.Local, Bump: k.Bump,
	}
}

func (k ledgeKeys) table() check.Ledges {
	return check.Ledges{Cells: k.Cells, Direction: k.Direction.value}
}
