package formats_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// A map is read once, and can then be tried with several ideas of what a wall is.
func ExampleLoad() {
	const tmx = `<map width="3" height="1" tilewidth="16" tileheight="16">
		<layer name="Meta"><data encoding="csv">2,1,0</data></layer>
	</map>`
	file, err := formats.Load(strings.NewReader(tmx), level.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"layer:Meta", "layer:Meta and not tile:0"} {
		solid, _ := level.ParseSelector(text)
		lv, err := file.Maps[0].Level(level.Options{Solid: []level.Selector{solid}})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Print(lv.Walls)
	}
	// Output:
	// ##.
	// #..
}
