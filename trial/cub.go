package trial

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
)

func newCubDraft(random *rand.Rand, textures textureSet) *draft {
	d := &draft{random: random}
	for _, face := range faces {
		d.header = append(d.header, face.identifier+" "+textures.reference(face))
	}
	d.header = append(d.header, "", "F "+d.randomColor(), "C "+d.randomColor(), "")
	d.drawUsualRoom()
	d.player = d.place('N')
	return d
}

func (d *draft) randomColor() string {
	return fmt.Sprintf("%d,%d,%d", d.random.IntN(256), d.random.IntN(256), d.random.IntN(256))
}

// lineOf returns the index of the header line with this identifier.
func (d *draft) lineOf(identifier string) int {
	return slices.IndexFunc(d.header, func(line string) bool { return strings.HasPrefix(line, identifier+" ") })
}

// cut removes the header line with this identifier, and returns it.
func (d *draft) cut(identifier string) string {
	i := d.lineOf(identifier)
	line := d.header[i]
	d.header = slices.Delete(d.header, i, i+1)
	return line
}

func (d *draft) anyTextureLine() *string {
	return &d.header[d.lineOf(faces[d.random.IntN(len(faces))].identifier)]
}

func cubRecipes() []recipe {
	return slices.Concat(sharedRecipes(), goodCubRecipes(), headerRecipes(), colorRecipes(), cubLeakRecipes())
}

func goodCubRecipes() []recipe {
	facing := func(name string, letter byte) recipe {
		return recipe{"facing-" + name, "", "The player faces " + name + ".", func(d *draft) { d.set(d.player, letter) }}
	}
	return []recipe{
		facing("south", 'S'), facing("east", 'E'), facing("west", 'W'),
		{"smallest", "", "The smallest closed map.", func(d *draft) { d.drawRows("111", "1N1", "111") }},
		{"large", "", "The map is 81 cells wide and 41 high.", func(d *draft) {
			d.drawRoom(40, 20)
			d.place('N')
		}},
		{"ragged", "", "The rows differ in length and some begin with spaces.", func(d *draft) {
			d.drawRows("   11111", "   10001", "111100011111", "10000N000001", "111100011111", "   10001", "   11111")
		}},
		{"courtyard", "", "Walls close off some spaces in the middle of the map.", func(d *draft) {
			d.drawRows("111111111", "1N0000001", "101111101", "101   101", "101111101", "100000001", "111111111")
		}},
		{"any-order", "", "The colours come before the textures; any order is allowed.", func(d *draft) {
			d.header = []string{d.cut("C"), d.cut("F"), d.cut("EA"), d.cut("NO"), d.cut("WE"), d.cut("SO"), ""}
		}},
		{"empty-lines", "", "Several empty lines stand between the elements.", func(d *draft) {
			for i := range d.header {
				d.header[i] += "\n\n"
			}
		}},
		{"extra-spaces", "", "Several spaces follow each identifier.", func(d *draft) {
			for i, line := range d.header {
				d.header[i] = strings.Replace(line, " ", "    ", 1)
			}
		}},
		{"black-and-white", "", "The colours use 0 and 255, the ends of the range.", func(d *draft) {
			d.header[d.lineOf("F")], d.header[d.lineOf("C")] = "F 0,0,0", "C 255,255,255"
		}},
	}
}

func headerRecipes() []recipe {
	twice := func(name, identifier string) recipe {
		return recipe{name + "-twice", "duplicate-identifier", "The " + identifier + " line is given twice.", func(d *draft) {
			d.header = slices.Insert(d.header, 0, d.header[d.lineOf(identifier)])
		}}
	}
	recipes := []recipe{
		twice("texture", "SO"), twice("color", "F"),
		{"unknown-identifier", "unknown-identifier", "The header has an extra line, \"XY 42\".", func(d *draft) {
			d.header = slices.Insert(d.header, 2, "XY 42")
		}},
		{"texture-no-path", "texture-path", "A texture line has no path.", func(d *draft) {
			line := d.anyTextureLine()
			*line, _, _ = strings.Cut(*line, " ")
		}},
		{"texture-extra-word", "texture-path", "A second word follows a texture's path.", func(d *draft) {
			*d.anyTextureLine() += " extra"
		}},
		{"texture-not-found", "texture-file", "One of the texture files does not exist.", func(d *draft) {
			line := d.anyTextureLine()
			ending := strings.LastIndexByte(*line, '.')
			*line = (*line)[:ending] + "-missing" + (*line)[ending:]
		}},
		{"no-map", "no-map", "The file ends after the header.", func(d *draft) { d.rows = nil }},
		{"map-first", "map-not-last", "The map comes before the header.", func(d *draft) {
			d.footer = append([]string{""}, d.header[:len(d.header)-1]...)
			d.header = nil
		}},
		{"color-after-map", "map-not-last", "The C line comes after the map.", func(d *draft) {
			d.footer = []string{"", d.cut("C")}
		}},
	}
	for _, identifier := range []string{"NO", "SO", "WE", "EA", "F", "C"} {
		recipes = append(recipes, recipe{
			"missing-" + strings.ToLower(identifier), "missing-identifier", "The " + identifier + " line is missing.",
			func(d *draft) { d.cut(identifier) },
		})
	}
	return recipes
}

func colorRecipes() []recipe {
	color := func(name, value, explanation string) recipe {
		return recipe{"color-" + name, "bad-color", fmt.Sprintf("The colour %q %s.", value, explanation), func(d *draft) {
			identifier := []string{"F", "C"}[d.random.IntN(2)]
			d.header[d.lineOf(identifier)] = identifier + " " + value
		}}
	}
	return []recipe{
		color("256", "10,256,30", "has a part above 255"),
		color("negative", "10,20,-1", "has a part below 0"),
		color("overflow", "4294967306,20,30", "has a part that wraps round to 10 in an int"),
		color("two-parts", "10,20", "has two parts, not three"),
		color("four-parts", "10,20,30,40", "has four parts, not three"),
		color("empty-part", "10,,30", "has an empty part"),
		color("double-comma", "10,,20,30", "has a comma too many"),
		color("letter", "10,2x,30", "has a letter in a number"),
	}
}

func cubLeakRecipes() []recipe {
	return []recipe{
		{"space-in-floor", "leak", "A space in the middle of the floor is a hole.", func(d *draft) {
			d.set(d.player, floor)
			d.set(nook, 'N')
			d.set(image.Pt(3, 3), ' ')
		}},
		{"space-in-wall", "leak", "A space in the left wall is a hole.", func(d *draft) { d.rows[d.aisleRow()][0] = ' ' }},
		{"short-first-row", "leak", "The first row is too short to cover the floor below it.", func(d *draft) {
			d.rows[0] = d.rows[0][:d.width()-2]
		}},
		{"short-last-row", "leak", "The last row is too short to cover the floor above it.", func(d *draft) {
			d.rows[d.height()-1] = d.rows[d.height()-1][:d.width()-2]
		}},
		{"hole-in-other-room", "leak", "A room that the player cannot reach is open to the void.", func(d *draft) {
			d.wallIn(floor, wall)
			d.set(nook.Add(image.Pt(0, -1)), floor)
		}},
	}
}
