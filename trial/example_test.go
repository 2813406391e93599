package trial_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/trial"
)

func ExampleRun() {
	result, err := trial.Run(context.Background(), []string{"./so_long"}, trial.Options{Format: level.Ber})
	if err != nil {
		log.Fatal(err)
	}
	for _, mistake := range result.Mistakes() {
		fmt.Println(mistake.Path, mistake.Verdict, mistake.Explanation)
	}
}
