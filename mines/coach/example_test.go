package coach_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
)

func ExampleGrade() {
	game, err := replay.Read("game.rawvf", strings.NewReader(`Width: 4
Height: 1
Board:
*000
Events:
0.00 lc 2 1
0.00 lr 2 1
1.00 lc 1 1
1.05 lr 1 1`))
	if err != nil {
		log.Fatal(err)
	}
	review, err := coach.Grade(context.Background(), game, coach.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, moment := range review.Moments {
		fmt.Println(review.State, moment.Kind, moment.At, *moment.Risk, moment.Instead.Text)
	}
	// Output: lost needless-guess (0,0) 0.5 (3,0) is safe.
}
