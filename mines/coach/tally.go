package coach

import (
	"cmp"
	"slices"
	"time"

	"github.com/gridkit/gridkit/mines"
)

// A Tally sums up many reviews, in memory that does not grow with them. The zero
// value has none.
type Tally struct {
	Games int `json:"games"`
	Won   int `json:"won"`
	Lost  int `json:"lost"`

	Needless       int `json:"needless_guesses"`
	Forced         int `json:"forced_guesses"`
	WrongFlags     int `json:"wrong_flags"`
	LostToNeedless int `json:"lost_to_needless_guesses"` // games that a needless guess ended

	missed [mines.Total + 1]Habit
}

// A Habit is the mistakes that one kind of deduction would have avoided.
type Habit struct {
	Deduction mines.Reasoning `json:"deduction"`
	Games     int             `json:"games"` // in which it was missed

	Guesses    int           `json:"guesses"` // needless ones
	Losses     int           `json:"losses"`  // of those, the fatal ones
	WrongFlags int           `json:"wrong_flags"`
	Pauses     int           `json:"pauses"`
	Waited     time.Duration `json:"-"` // in those pauses
}

// Times returns how often the deduction was missed.
func (h Habit) Times() int { return h.Guesses + h.WrongFlags + h.Pauses }

// Add counts a game.
func (t *Tally) Add(r *Review) {
	t.Games++
	switch r.State {
	case mines.Won:
		t.Won++
	case mines.Lost:
		t.Lost++
	}
	t.Needless += r.Count(NeedlessGuess)
	t.Forced += r.Count(ForcedGuess)
	t.WrongFlags += r.Count(WrongFlag)

	var inThisGame [mines.Total + 1]bool
	for _, moment := range r.Moments {
		habit := &t.missed[moment.Deduction]
		if !inThisGame[moment.Deduction] {
			inThisGame[moment.Deduction] = true
			habit.Games++
		}
		switch moment.Kind {
		case NeedlessGuess:
			habit.Guesses++
			if moment.Fatal {
				habit.Losses++
				t.LostToNeedless++
			}
		case WrongFlag:
			habit.WrongFlags++
		case Pause:
			habit.Pauses++
			habit.Waited += moment.Wait
		}
	}
}

// Habits returns the kinds of deduction that were missed, the commonest first.
func (t *Tally) Habits() []Habit {
	var habits []Habit
	for kind := mines.Single; kind <= mines.Total; kind++ {
		habit := t.missed[kind]
		habit.Deduction = kind
		if habit.Times() > 0 {
			habits = append(habits, habit)
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Times(), a.Times()) })
	return habits
}
