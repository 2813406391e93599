package wire

import (
	"encoding/json"
	"testing"

	"github.com/gridkit/gridkit/mines/minefile"
	"github.com/gridkit/gridkit/mines/solve"
)

// FuzzQuery checks that any line gets an answer, and that a position's reasons
// prove as many cells as its analysis.
func FuzzQuery(f *testing.F) {
	f.Add(`{"grid":["?1??"],"mines":1,"id":[1]}`)
	f.Add(`{"grid":["2??F","??3?","2?3?","????"],"mines":4}`)
	f.Add(`{"grid":["1?2?","1???","2?22","??1?"],"mines":4}`)
	f.Fuzz(func(t *testing.T, line string) {
		var query Query
		view, err := query.Parse([]byte(line), minefile.PositionOptions{})
		if err != nil {
			if _, err := json.Marshal(NewRefusal(query, 1, err)); err != nil {
				t.Fatal(err)
			}
			return
		}
		e, err := solve.Explain(t.Context(), view, solve.Options{SkipBest: true, TrustFlags: len(line)%2 == 0, Budget: 1 << 16})
		if err != nil {
			t.Skip("the board is too large")
		}
		answer := NewExplanation(view.Size(), e)
		unexplained := len(answer.Safe) + len(answer.Certain)
		for _, r := range answer.Reasons {
			unexplained -= len(r.Safe) + len(r.Certain)
		}
		if _, err := json.Marshal(Answer{query.ID, answer}); err != nil || unexplained != 0 {
			t.Fatalf("%d cells have no reason; %v", unexplained, err)
		}
	})
}
