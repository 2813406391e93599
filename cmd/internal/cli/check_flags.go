package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/lists"
	"github.com/gridkit/gridkit/level"
)

func (f *checkFlags) addTo(command *cobra.Command) {
	opts, flags := &f.Check, command.Flags()
	flags.SortFlags = false

	flags.Var(&parsedFlag{kind: "FORMAT", set: func(text string) error { return opts.Format.UnmarshalText([]byte(text)) }},
		"format", "plain, cub, ber, sokoban, tiled, ldtk or rpgmaker (default from the name or the content)")
	complete(command, "format", cobra.ShellCompDirectiveNoFileComp, "plain", "cub", "ber", "sokoban", "tiled", "ldtk", "rpgmaker")
	flags.StringVar(&opts.Wall, "wall", "", "the `CHARS` that are walls; added to those of .cub and .ber")
	flags.StringVar(&opts.Floor, "floor", "", "the `CHARS` that are floor; added to those of .cub and .ber")
	listFlag(command, &opts.Solid, "solid", "SELECTOR", "the walls in Tiled and LDtk", level.ParseSelector)
	listFlag(command, &opts.Ground, "ground", "SELECTOR", "what the player stands on; the rest is void", level.ParseSelector)
	layoutFlags(command, &opts.Layout)
	flags.StringVar(&opts.Level, "level", "", "check only the level with this `TITLE`")

	addFlag(command, &opts.Neighbors, "neighbors", "4|8", "which cells touch, for leaks (default 8 for plain maps, else the moves)", parseFourOrEight)
	complete(command, "neighbors", cobra.ShellCompDirectiveNoFileComp, "4", "8")
	textFlag(command, &opts.Edge, "edge", "EDGE", "what lies past a map's edge (default leak)", "leak", "wall", "wrap")
	addFlag(command, &opts.Moves, "moves", "4|8", "the player's steps (default 4)", parseFourOrEight)
	complete(command, "moves", cobra.ShellCompDirectiveNoFileComp, "4", "8")
	addFlag(command, &opts.Player, "player", "WxH", "the player's body, in pixels (default one cell)", parsePlayer)
	flags.BoolVar(&opts.SideOn, "side-on", false, "the game has jumps, so do not judge reach")

	asName := func(name string) (string, error) { return name, nil }
	flags.StringVar(&opts.Start, "start", "", "the `NAME` of the player's start (default spawn, start or player)")
	listFlag(command, &opts.Reach, "reach", "NAME", "what the player must be able to reach", asName)
	listFlag(command, &opts.Touch, "touch", "NAME", "what the player must be able to stand on or beside", asName)
	flags.StringVar(&opts.World.Goal, "goal", "", "the `NAME` of what ends the game, which must stay within reach")
	flags.IntVar(&opts.World.Budget, "budget", 0, "stop a search after `N` steps, with exit code 3 (default 500 million)")
	listFlag(command, &opts.Gates, "gate", "GATE:GOAL", "GATE must block every way to GOAL", check.ParseGate)
	flags.StringVar(&opts.Textures, "textures", "", "the `DIR` that must hold a .cub file's textures")
	complete(command, "textures", cobra.ShellCompDirectiveFilterDirs)

	opts.Severities = map[string]check.Severity{}
	severityFlag(command, opts.Severities, "allow", check.Off, "turn a rule off")
	severityFlag(command, opts.Severities, "warn", check.Warning, "make a rule a warning")
	severityFlag(command, opts.Severities, "deny", check.Error, "make a rule an error")
	flags.StringVar(&f.Config, "config", "", "use this `FILE` in place of the nearest gridkit.toml")
	flags.BoolVar(&f.NoConfig, "no-config", false, "ignore gridkit.toml, and its baseline")
	flags.BoolVar(&f.WriteBaseline, "write-baseline", false, "record today's findings, so that later checks fail only on new ones")
	flags.BoolVar(&f.NoBaseline, "no-baseline", false, "report the findings that the baseline records, too")

	flags.BoolVar(&f.Fix, "fix", false, "seal plain, .cub and .ber maps in place, with the fewest new walls")
	outputFlag(command, &f.output, sarifOutput, githubOutput)
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "in place of the text, print only the verdict")
	addFlag(command, &opts.MaxFindings, "max-findings", "N|all", "how many to print per rule and file (default 10 as text, else 10000)", parseMaxFindings)
	pictureFlag(command, &f.picture)
	choiceFlag(command, &f.view, "draw", "what the picture shows, if not what suits the findings", worldView, mapsView, softlockView)
	threadsFlag(command, &f.Threads)
}

// listFlag adds a flag that may be repeated.
func listFlag[T any](command *cobra.Command, target *[]T, name, kind, usage string, parse func(string) (T, error)) {
	addFlag(command, target, name, kind, usage+"; repeatable", func(text string) ([]T, error) {
		item, err := parse(text)
		return append(*target, item), err
	})
}

// severityFlag adds a flag that gives rules a severity. The last to name a rule wins.
func severityFlag(command *cobra.Command, severities map[string]check.Severity, name string, severity check.Severity, usage string) {
	command.Flags().Var(&parsedFlag{kind: "RULE", set: func(text string) error {
		for rule := range strings.SplitSeq(text, ",") {
			severities[strings.TrimSpace(rule)] = severity
		}
		return nil
	}}, name, usage+"; repeatable")
	rules := lists.Map(check.Rules(), func(rule check.Rule) string { return cobra.CompletionWithDesc(rule.Name, rule.Summary) })
	complete(command, name, cobra.ShellCompDirectiveNoFileComp, rules...)
}

func parsePlayer(text string) (size level.Size, err error) {
	if text == "" {
		return size, errors.New("want WIDTHxHEIGHT in pixels, such as 12x6")
	}
	err = size.UnmarshalText([]byte(text))
	return size, err
}

func parseFourOrEight(text string) (grid.Neighborhood, error) {
	if text != "4" && text != "8" {
		return grid.Neighborhood{}, errors.New("use 4 or 8")
	}
	return grid.ParseNeighborhood(text)
}

func parseMaxFindings(text string) (int, error) {
	if text == "all" {
		return math.MaxInt, nil
	}
	if n, err := strconv.Atoi(text); err == nil && n > 0 {
		return n, nil
	}
	return 0, errors.New("use a number from 1, or all")
}
