package infer

import (
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
)

// A vocabulary is a set of words that people use for one idea. Names are only
// ever a hint: what a name suggests is then tried against the maps.
type vocabulary []string

var (
	// What warps are called, and the fields that say where they lead.
	warpWords = vocabulary{
		"warp", "door", "doorway", "exit", "portal", "teleport", "teleporter", "tp", "transition", "transfer",
		"entrance", "stair", "gate", "gateway", "link", "travel", "passage", "goto",
	}
	mapWords         = vocabulary{"map", "level", "room", "scene", "world"}
	destinationWords = vocabulary{"dest", "destination", "target", "to", "next", "connect"}
	targetWords      = slices.Concat(mapWords, destinationWords)
	arrivalWords     = vocabulary{"spawn", "spawnpoint", "start", "arrival", "entry", "landing", "marker", "anchor", "waypoint"}
	placeWords       = slices.Concat(targetWords, arrivalWords, warpWords, vocabulary{"id", "pos", "position", "place", "point", "tag", "location", "spot"})
	identityWords    = vocabulary{"id", "name", "key", "number", "index"}
	// A field with one of these may name a map, but does not lead there.
	bystanderWords = vocabulary{
		"from", "source", "src", "origin", "previous", "prev", "music", "sound", "song", "bgm", "sprite", "image",
		"tileset", "background", "label", "text", "message", "dialog", "dialogue", "title", "cutscene", "variable",
		"texture", "animation", "facing",
	}
	// A pair of numbers with one of these is no position.
	measureWords = vocabulary{"offset", "delta", "dir", "direction", "scale", "size", "speed", "velocity", "parallax", "camera", "max", "min"}
	// What games show that is not a map.
	screenWords = vocabulary{
		"shop", "store", "menu", "title", "credit", "battle", "ending", "gameover", "victory", "screen", "worldmap", "quit",
	}

	// Words for walls, from the strongest to those that may name mere scenery.
	collisionWords = vocabulary{
		"collision", "collide", "collider", "collidable", "solid", "impassable", "unpassable", "unwalkable", "nonwalkable", "nowalk",
		"colision", "colisión", "colisiones", "colisao", "colisão", "colisoes", "collisioni", "kollision",
	}
	obstacleWords = vocabulary{"blocker", "blocked", "blocking", "obstacle", "barrier"}
	borderWords   = vocabulary{ // these count only by themselves
		"block", "border", "boundary", "boundaries", "bounds", "coll", "hitbox", "hitboxes", "physics", "mur", "muro", "pared", "paredes", "parede",
	}
	sceneryWords  = vocabulary{"wall", "fence", "building", "cliff"}
	onlyWall      = vocabulary{"wall"}
	sortWords     = vocabulary{"type", "kind", "class", "flag", "tag", "terrain"} // as in type = "wall"
	walkableWords = vocabulary{"walkable", "passable"}
	denialWords   = vocabulary{"no", "non", "not"}
	walkWords     = vocabulary{"walk", "walkable", "pass", "passable", "go"} // walls, after a denial
	fillerWords   = vocabulary{"layer", "map", "tile", "object", "obj", "is", "has", "static", "area", "invisible"}
	// What turns a word for walls into something else, as in "no_collision".
	exceptionWords = slices.Concat(denialWords, vocabulary{"ignore", "camera", "enemy", "npc", "bullet", "projectile", "light", "shadow", "trigger"})

	playerWords = vocabulary{"player", "hero", "playerstart", "playerspawn"}
	startWords  = vocabulary{"start", "spawn", "spawnpoint", "startpoint", "starting", "playerstart", "playerspawn"}
	spotWords   = slices.Concat(playerWords, startWords, fillerWords,
		vocabulary{"point", "position", "pos", "location", "default", "initial", "main"})
	goalWords = vocabulary{"goal", "finish", "end", "win", "victory", "throne", "crown", "boss", "exit"}

	doorWords   = vocabulary{"door", "gate", "lock", "locked"}
	keyWords    = vocabulary{"key", "keycard"}
	needWords   = vocabulary{"key", "lock", "locked", "need", "require", "required", "item"}
	buttonWords = vocabulary{"button", "switch", "lever", "plate", "trigger", "doortrigger"}
	openWords   = vocabulary{"remove", "open", "unlock", "clear"}
	ledgeWords  = vocabulary{"ledge", "oneway"}
	enterWords  = vocabulary{"enter", "entry", "in"}
	leaveWords  = vocabulary{"exit", "leave", "out"}
	sideWords   = vocabulary{"from", "side", "by"}

	// These occur within the names of a game with gravity, and seldom in others.
	jumpParts = []string{"gravity", "jump", "ladder", "oneway", "one_way", "one-way", "platform", "slope", "parallax"}
	// These are weaker signs: spring is also a season.
	jumpWords = vocabulary{"climbable", "spring", "trampoline"}
)

// directions gives the side that each word stands for.
var directions = map[string]string{
	"up": "up", "north": "up", "down": "down", "south": "down",
	"left": "left", "west": "left", "right": "right", "east": "right",
}

var wordPattern = textio.LazyRegexp(`\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+`)

// wordsOf splits names such as "destMap2" and "MAP_PORTAL_LAYER" into words in
// lower case.
func wordsOf(names ...string) []string {
	words := wordPattern().FindAllString(strings.Join(names, " "), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

func (v vocabulary) has(word string) bool {
	return slices.Contains(v, word) || slices.Contains(v, strings.TrimSuffix(word, "s"))
}

// in reports whether any of the names has one of the words.
func (v vocabulary) in(names ...string) bool { return slices.ContainsFunc(wordsOf(names...), v.has) }

// allOf reports whether the name has one of the words, and otherwise only words
// of the rest.
func (v vocabulary) allOf(name string, rest vocabulary) bool {
	isOther := func(word string) bool { return !v.has(word) && !rest.has(word) }
	return v.in(name) && !slices.ContainsFunc(wordsOf(name), isOther)
}

// directionIn returns the first side that the names mention, or "".
func directionIn(names ...string) string {
	for _, word := range wordsOf(names...) {
		if side, ok := directions[word]; ok {
			return side
		}
	}
	return ""
}
