package project_test

import (
	"fmt"
	"strings"
	"testing"
)

// entity returns an LDtk entity on one cell. Its fields are JSON.
func entity(name, id string, x int, fields ...string) string {
	return fmt.Sprintf(`{"__identifier":%q,"iid":%q,"px":[%d,0],"__grid":[%d,0],"__pivot":[0,0],"width":16,"height":16,"fieldInstances":[%s]}`,
		name, id, 16*x, x, strings.Join(fields, ","))
}

func reference(field, level, id string) string {
	return fmt.Sprintf(`{"__identifier":%q,"__type":"EntityRef","__value":{"entityIid":%q,"levelIid":"id-%s"}}`, field, id, level)
}

// ldtkLevel returns a level of one row, in which # is a wall. It lies x cells from the world's origin.
func ldtkLevel(name string, x int, row string, entities ...string) string {
	values := strings.TrimSuffix(strings.NewReplacer("#", "1,", ".", "0,").Replace(row), ",")
	size := fmt.Sprintf(`"__cWid":%d,"__cHei":1,"__gridSize":16`, len(row))
	return fmt.Sprintf(`{"identifier":%q,"iid":"id-%[1]s","worldX":%d,"worldY":0,"pxWid":%d,"pxHei":16,"layerInstances":[
{"__identifier":"Things","__type":"Entities",%s,"entityInstances":[
%s]},
{"__identifier":"Walls","__type":"IntGrid",%[4]s,"intGridCsv":[%[6]s]}]}`, name, 16*x, 16*len(row), size, strings.Join(entities, ",\n"), values)
}

func ldtk(levels ...string) files {
	return files{"w.ldtk": `{"jsonVersion":"1.5.3","worldLayout":"Free","levels":[` + strings.Join(levels, ",\n") + `]}`}
}

func TestLDtkWorlds(t *testing.T) {
	const game = "edge = 'wall'\n[world]\nstart = 'A'\ngoal = 'Goal'\n"
	player, goal := entity("Player", "p", 0), entity("Goal", "g", 2)
	runScenarios(t, map[string]scenario{
		"levels that touch": {config: game, maps: ldtk(ldtkLevel("A", 0, "..", player), ldtkLevel("B", 2, "...", goal))},
		"crossed by a body": {config: "player = '10x10'\n" + game, maps: ldtk(ldtkLevel("A", 0, "..", player), ldtkLevel("B", 2, "...", goal))},
		"an opening that faces a wall": {
			config: "player = '10x10'\n" + game, maps: ldtk(ldtkLevel("A", 0, "..", player), ldtkLevel("B", 2, "#..", goal)),
			want: []string{"no way leads into this map"},
		},
		"a reference": {
			config: game,
			maps: ldtk(ldtkLevel("A", 0, "...", player, entity("Pad", "a", 1, reference("to", "B", "b")), entity("Pad", "c", 2, reference("to", "B", "gone"))),
				ldtkLevel("B", 9, "...", goal, entity("Pad", "b", 0))),
			want: []string{`error warp-target: the warp "Pad" at 2,0 refers to an object that B does not have`},
		},
		"a reference within a level": {
			config: game + "[[warps]]\nobjects = 'name:Pad'\nplace = 'to'",
			maps:   ldtk(ldtkLevel("A", 0, "..#..", player, entity("Pad", "a", 1, reference("to", "A", "b")), entity("Pad", "b", 3), entity("Goal", "g", 4))),
		},
		"a button's reference is no warp": {
			config: game + "[[locks]]\ndoors = 'name:Door'\nkeys = 'name:Button'\nopens = 'door'",
			maps: ldtk(ldtkLevel("A", 0, "..", player, entity("Button", "k", 1, reference("door", "B", "d"))),
				ldtkLevel("B", 9, "...", goal, entity("Door", "d", 1))),
			want: []string{"error unreachable"},
		},
		"it opens a door in the next level": {
			config: game + "[[locks]]\ndoors = 'name:Door'\nkeys = 'name:Button'\nopens = 'door'",
			maps: ldtk(ldtkLevel("A", 0, "..", player, entity("Button", "k", 1, reference("door", "B", "d"))),
				ldtkLevel("B", 2, "...", goal, entity("Door", "d", 1))),
		},
		"the next level": {
			config: game + "[[warps]]\nobjects = 'name:Exit'\nmap = '@next'",
			maps:   ldtk(ldtkLevel("A", 0, "..", player, entity("Exit", "e", 1)), ldtkLevel("B", 9, "...", goal, entity("Player", "q", 0))),
		},
	})
}
