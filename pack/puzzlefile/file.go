package puzzlefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/pack"
)

// A File is a puzzle and what is stored with it.
type File struct {
	Puzzle *pack.Puzzle
	Goal   Goal
	// Problems names all the problems of a BurrTools file, and Note says what a
	// user should know about its results. Neither is written.
	Problems []string
	Note     string
}

// A Goal is what a file asks about its puzzle. The zero value is one solution.
type Goal struct {
	Question Question
	Gaps     bool // any cell may stay empty
	Distinct bool // solutions that a symmetry turns into each other are one
}

// A Question is a kind of answer.
type Question int

// The questions.
const (
	Cover  Question = iota // one solution
	Best                   // the most cells that can be covered
	Count                  // the number of solutions
	All                    // every solution
	Unique                 // whether there is exactly one distinct solution
	Fit                    // the most regions that one piece each can fill
)

func questionNames() []string { return []string{"cover", "best", "count", "all", "unique", "fit"} }

func (q Question) String() string { return questionNames()[q] }

// MarshalText returns the question's name.
func (q Question) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

// UnmarshalText sets q from a question's name.
func (q *Question) UnmarshalText(text []byte) error {
	index := slices.Index(questionNames(), strings.ToLower(string(text)))
	if index < 0 {
		return textio.Unknown("goal", string(text), questionNames())
	}
	*q = Question(index)
	return nil
}

// parseGoal reads a question, "gaps" and "distinct", each if it is there.
func parseGoal(words []string) (Goal, error) {
	var goal Goal
	asked := false
	for _, word := range words {
		switch {
		case strings.EqualFold(word, "gaps"):
			goal.Gaps = true
		case strings.EqualFold(word, "distinct"):
			goal.Distinct = true
		case goal.Question.UnmarshalText([]byte(word)) != nil:
			return goal, textio.Unknown("goal", word, append(questionNames(), "gaps", "distinct"))
		case asked:
			return goal, fmt.Errorf("the goal asks two questions: use one of %s", textio.List(questionNames(), "and"))
		default:
			asked = true
		}
	}
	return goal, nil
}

// String returns the goal as the text format has it.
func (g Goal) String() string {
	text := g.Question.String()
	if g.Gaps {
		text += " gaps"
	}
	if g.Distinct {
		text += " distinct"
	}
	return text
}
