package cover

// An Outcome says why a search that can be resumed has returned.
type Outcome int

// The outcomes.
const (
	Paused    Outcome = iota // its steps ran out
	Found                    // it holds a solution
	Exhausted                // there are no more solutions
)
