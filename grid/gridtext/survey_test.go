package gridtext

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestSurveyOfSignsEqualsFullSurvey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		alphabet := []string{"*.\n", "#.\n\n", "**##....\n", "*.*.*.*.*.*.*.*.*.#\n", "."}[random.IntN(5)]
		head := make([]byte, random.IntN(1<<random.IntN(11)))
		for i := range head {
			head[i] = alphabet[random.IntN(len(alphabet))]
		}
		coin := func() bool { return random.IntN(2) == 0 }
		syntax := Syntax{
			Cells: []string{"*.", "* ", "10#.", "x,"}[random.IntN(4)],
			Blank: coin(), Margin: coin(), Series: coin(), OnlyRows: coin(),
		}
		complete := coin()
		want, err := surveyInFull(head, complete, syntax)
		var got form
		if !got.surveySigns(head, complete) || err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q, complete %t, %+v: got %+v, want %+v, %v", head, complete, syntax, got, want, err)
		}
	}
}
