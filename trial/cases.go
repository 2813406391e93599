package trial

import (
	"fmt"
	"math/rand/v2"

	"github.com/gridkit/gridkit/level"
)

// A Case is one generated map.
type Case struct {
	Name string // the file's name, such as "bad-hole-top.cub"
	// Rule is the rule of package check that the map breaks. It is empty for
	// a good map.
	Rule        string
	Explanation string // what is special about the map, or wrong with it
	Text        string // the file's content
}

// Good reports whether a correct program accepts the map.
func (c Case) Good() bool { return c.Rule == "" }

// A recipe turns a random good draft into one kind of case.
type recipe struct {
	name, rule, explanation string
	change                  func(*draft)
}

// cases returns the maps of a trial: in each round, one for each recipe.
func cases(opts Options) []Case {
	recipes := berRecipes()
	newDraft := newBerDraft
	if opts.Format == level.Cub {
		recipes = cubRecipes()
		newDraft = func(random *rand.Rand) *draft { return newCubDraft(random, textureSet{opts.Dir, opts.PNG}) }
	}
	var all []Case
	for round := range opts.Rounds {
		random := rand.New(rand.NewPCG(opts.Seed, uint64(round)))
		for _, recipe := range recipes {
			draft := newDraft(random)
			recipe.change(draft)
			all = append(all, Case{
				Name:        recipe.fileName(round, opts.Format),
				Rule:        recipe.rule,
				Explanation: recipe.explanation,
				Text:        draft.String(),
			})
		}
	}
	return all
}

func (r recipe) fileName(round int, format level.Format) string {
	name := "good-" + r.name
	if r.rule != "" {
		name = "bad-" + r.name
	}
	if round > 0 {
		name += fmt.Sprintf("-%d", round+1)
	}
	return name + "." + string(format)
}

// sharedRecipes returns the cases that mean the same in both formats.
func sharedRecipes() []recipe {
	hole := func(side string, change func(*draft)) recipe {
		return recipe{"hole-" + side, "leak", "The " + side + " wall has a hole.", change}
	}
	return []recipe{
		{"room", "", "An ordinary room.", func(*draft) {}},
		{"no-final-newline", "", "The last row does not end with a newline.", func(d *draft) { d.unterminated = true }},

		{"empty-file", "no-map", "The file is empty.", func(d *draft) { *d = draft{unterminated: true} }},
		{"no-player", "spawn-count", "The map has no player.", func(d *draft) { d.set(d.player, floor) }},
		{"two-players", "spawn-count", "The map has two players.", func(d *draft) { d.place(d.at(d.player)) }},
		{"stray-character", "bad-character", "The map contains a '%'.", func(d *draft) { d.place('%') }},
		{"tab", "bad-character", "A tab stands in the middle of the floor.", func(d *draft) { d.place('\t') }},
		{"empty-line", "empty-line", "An empty line cuts the map in two.", (*draft).insertEmptyRow},
		hole("top", func(d *draft) { d.rows[0][d.aisleColumn()] = floor }),
		hole("bottom", func(d *draft) { d.rows[d.height()-1][d.aisleColumn()] = floor }),
		hole("left", func(d *draft) { d.rows[d.aisleRow()][0] = floor }),
		hole("right", func(d *draft) { d.rows[d.aisleRow()][d.width()-1] = floor }),
		{"player-in-wall", "leak", "The player stands in the outer wall, next to the void.", func(d *draft) {
			d.rows[0][d.aisleColumn()] = d.at(d.player)
			d.set(d.player, floor)
		}},
	}
}
