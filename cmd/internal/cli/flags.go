package cli

import (
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/gridkit/gridkit/cmd/internal/draw"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/grid/gridtext"
	"github.com/gridkit/gridkit/internal/textio"
)

// The formats that every command prints.
const (
	textOutput = "text"
	jsonOutput = "json"
)

// A parsedFlag is a flag whose text a function turns into a value.
type parsedFlag struct {
	kind, text string
	set        func(string) error
}

func (f *parsedFlag) Type() string   { return f.kind }
func (f *parsedFlag) String() string { return f.text }

func (f *parsedFlag) Set(text string) error {
	f.text = text
	return f.set(text)
}

// addFlag adds a flag that parse reads into target. Kind names its value in help.
func addFlag[T any](command *cobra.Command, target *T, name, kind, usage string, parse func(string) (T, error)) {
	command.Flags().Var(&parsedFlag{kind: kind, set: func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}, name, usage)
}

// complete offers these words for a flag in the shell.
func complete(command *cobra.Command, name string, directive cobra.ShellCompDirective, words ...string) {
	// It fails only for a flag that is missing or completed twice.
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, directive))
}

// choiceFlag adds a flag that takes one of several words. Its default is what
// target holds.
func choiceFlag(command *cobra.Command, target *string, name, usage string, choices ...string) {
	addFlag(command, target, name, strings.ToUpper(name), usage+": "+textio.List(choices, "or"), func(text string) (string, error) {
		if word := strings.ToLower(text); slices.Contains(choices, word) {
			return word, nil
		}
		return "", textio.Unknown(name, text, choices)
	})
	flag := command.Flags().Lookup(name)
	flag.DefValue = *target
	flag.Value.(*parsedFlag).text = *target
	complete(command, name, cobra.ShellCompDirectiveNoFileComp, choices...)
}

// textFlag is choiceFlag for a type that reads its own names.
func textFlag(command *cobra.Command, target encoding.TextUnmarshaler, name, kind, usage string, choices ...string) {
	flag := &parsedFlag{kind: kind, set: func(text string) error {
		if text == "" { // some types take it as their zero value
			return textio.Unknown(name, text, choices)
		}
		return target.UnmarshalText([]byte(text))
	}}
	command.Flags().Var(flag, name, usage+": "+textio.List(choices, "or"))
	complete(command, name, cobra.ShellCompDirectiveNoFileComp, choices...)
}

// outputFlag adds --output, which takes text, json and any more formats.
func outputFlag(command *cobra.Command, target *string, more ...string) {
	*target = textOutput
	choiceFlag(command, target, "output", "how to print the result", append([]string{textOutput, jsonOutput}, more...)...)
}

func pictureFlag(command *cobra.Command, target *string) {
	addFlag(command, target, "picture", "FILE", "draw the result in this .svg or .png file", func(path string) (string, error) {
		return path, draw.CheckName(path)
	})
	complete(command, "picture", cobra.ShellCompDirectiveFilterFileExt, "svg", "png")
}

// neighborsFlags adds --neighbors and --wrap. Without the first, target keeps
// the offsets that it has; standard names the job's default in help.
func neighborsFlags(command *cobra.Command, target *grid.Neighborhood, standard string) {
	usage := `which cells touch: 4, 8, knight, hex or "DX,DY DX,DY …" (default ` + standard + ")"
	addFlag(command, target, "neighbors", "KIND", usage, func(text string) (grid.Neighborhood, error) {
		neighbors, err := grid.ParseNeighborhood(text)
		if target.Wraps() {
			neighbors = neighbors.Wrapped()
		}
		return neighbors, err
	})
	complete(command, "neighbors", cobra.ShellCompDirectiveNoFileComp, "4", "8", "knight", "hex")
	command.Flags().BoolFunc("wrap", "join opposite edges, as on a torus", func(text string) error {
		switch text {
		case "true":
			*target = target.Wrapped()
			return nil
		case "false":
			return target.UnmarshalText([]byte(target.String())) // the same offsets, on a plane
		}
		return errors.New("use true or false")
	})
}

// layoutFlags adds the flags that settle how a text grid is laid out. Every
// command that reads one has them, since the reader's messages name them.
func layoutFlags(command *cobra.Command, target *gridtext.Layout) {
	choiceFlag(command, (*string)(&target.Separator), "separator", "what stands between cells, if the file leaves it in doubt", gridtext.Separators()...)
	addFlag(command, &target.SkipLines, "skip-lines", "N", "how many lines stand above the grid, if the file leaves it in doubt", parseCount)
	addFlag(command, &target.SkipColumns, "skip-columns", "N", "how many columns of labels stand left of the grid", parseCount)
}

func threadsFlag(command *cobra.Command, target *int) {
	addFlag(command, target, "threads", "N", "how many cores to use (default all)", parseThreads)
}

func shardFlag(command *cobra.Command, index, count *int) {
	addFlag(command, index, "shard", "I/N", "do only part I of N; the parts' results add up to the whole", func(text string) (int, error) {
		pair, ok := textio.ParsePair(text, "/")
		if !ok || pair.X < 1 || pair.X > pair.Y {
			return 0, errors.New("a shard is I/N, with I from 1 to N")
		}
		*count = pair.Y
		return pair.X, nil
	})
}

func timeoutFlag(command *cobra.Command, target *time.Duration) {
	addFlag(command, target, "timeout", "TIME", "stop after this long, such as 30s, with exit code 3", parseDuration)
}

// flagError points from a mistyped flag to the right one, or to the help.
func flagError(command *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if _, ours := invalid.GetFlag().Value.(*parsedFlag); ours {
			if strings.Contains(invalid.Unwrap().Error(), strconv.Quote(invalid.GetValue())) {
				return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
			}
			return fmt.Errorf("--%s %q: %w", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
		}
		if kind := invalid.GetFlag().Value.Type(); strings.Contains(kind, "int") {
			return fmt.Errorf("--%s %q: use a whole number that fits in %s", invalid.GetFlag().Name, invalid.GetValue(), kind)
		}
	}
	if missing, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if likely := textio.Suggest(missing.GetSpecifiedName(), names); likely != "" {
			return fmt.Errorf("%w: did you mean --%s?", err, likely)
		}
	}
	return fmt.Errorf("%w: see %s --help", err, command.CommandPath())
}
