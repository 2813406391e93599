package wire

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/gridkit/gridkit/mines"
	"github.com/gridkit/gridkit/mines/coach"
	"github.com/gridkit/gridkit/mines/replay"
)

// Figures are what Minesweeper players compare.
type Figures struct {
	State          mines.State   `json:"state"`
	Seconds        float64       `json:"seconds"`
	ThreeBV        int           `json:"3bv"`
	Solved         int           `json:"solved_3bv"`
	Speed          float64       `json:"3bv_per_second"`
	Clicks         replay.Clicks `json:"clicks"`
	Wasted         int           `json:"wasted_clicks"`
	Efficiency     float64       `json:"efficiency"` // 3BV per click
	ZiNi           int           `json:"zini"`
	ZiNiEfficiency float64       `json:"zini_efficiency"`
	Moves          int           `json:"moves"`
}

// NewFigures describes a game's figures.
func NewFigures(f *coach.Figures) Figures {
	return Figures{
		State: f.State, Seconds: inSeconds(f.Duration), ThreeBV: f.ThreeBV, Solved: f.Solved, Speed: f.Speed(),
		Clicks: f.Clicks, Wasted: f.Wasted(), Efficiency: f.Efficiency(),
		ZiNi: f.ZiNi, ZiNiEfficiency: f.ZiNiEfficiency(), Moves: len(f.Moves),
	}
}

// inSeconds divides once, so that 47210 ms prints as 47.21.
func inSeconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// GameReview is a game's figures, and its moves graded.
type GameReview struct {
	File string `json:"file,omitempty"`
	Figures
	Width     int        `json:"width"`
	Height    int        `json:"height"`
	Mines     int        `json:"mines"`
	Player    string     `json:"player"`
	Program   string     `json:"program"`
	Mode      string     `json:"mode"`  // fair, known or assisted
	Timed     bool       `json:"timed"` // false if the moves' times were not kept
	Guesses   []Guess    `json:"guesses"`
	Luck      coach.Luck `json:"luck"`
	Costliest []int      `json:"costliest"` // indices of moments
	Moments   []Moment   `json:"moments"`
}

// Guess is a move, other than the first, that opened a cell not proved safe.
type Guess struct {
	Seconds  float64      `json:"seconds"`
	Cell     Cell         `json:"cell"`
	Risk     float64      `json:"risk"`
	Needless bool         `json:"needless"`
	Move     int          `json:"move"`
	Action   mines.Action `json:"action"`
	Opened   []Cell       `json:"opened"`
	Fatal    bool         `json:"fatal"`
}

// Moment is a move to learn from.
type Moment struct {
	Kind      coach.Kind      `json:"kind"`
	Move      int             `json:"move"` // from 1
	Seconds   float64         `json:"seconds"`
	Action    mines.Action    `json:"action"`
	Cell      Cell            `json:"cell"`
	Opened    []Cell          `json:"opened,omitempty"`
	Risk      *float64        `json:"risk,omitempty"`
	Fatal     bool            `json:"fatal"`
	Wait      float64         `json:"wait,omitzero"`
	Cost      float64         `json:"cost"`
	Title     string          `json:"title"`
	Text      string          `json:"text"`
	Deduction mines.Reasoning `json:"deduction,omitzero"`
	Instead   *Suggestion     `json:"instead,omitempty"`
}

// NewGameReview describes a review.
func NewGameReview(r *coach.Review) GameReview {
	spec := r.Replay.Board.Spec()
	result := GameReview{
		Figures: NewFigures(r.Figures), Width: spec.Size.X, Height: spec.Size.Y, Mines: spec.Mines,
		Player: r.Replay.Player, Program: r.Replay.Program, Mode: r.Replay.Mode.String(), Timed: !r.Replay.Untimed,
		Guesses: []Guess{}, Luck: r.Luck, Costliest: append([]int{}, r.Costliest()...), Moments: []Moment{},
	}
	for _, m := range r.Moments {
		result.Moments = append(result.Moments, newMoment(m))
		if m.IsGuess() {
			result.Guesses = append(result.Guesses, Guess{
				Seconds: inSeconds(m.Time), Cell: NewCell(m.At), Risk: *m.Risk, Needless: m.Kind == coach.NeedlessGuess,
				Move: m.Number, Action: m.Action, Opened: Cells(m.Opened), Fatal: m.Fatal,
			})
		}
	}
	return result
}

func newMoment(m coach.Moment) Moment {
	result := Moment{
		Kind: m.Kind, Move: m.Number, Seconds: inSeconds(m.Time), Action: m.Action, Cell: NewCell(m.At), Opened: Cells(m.Opened),
		Risk: m.Risk, Fatal: m.Fatal, Wait: inSeconds(m.Wait), Cost: m.Cost, Title: m.Title(), Text: m.Text, Deduction: m.Deduction,
	}
	if m.Instead != nil {
		result.Instead = new(NewSuggestion(m.Instead))
	}
	return result
}

// GameFault is a file, among many, that could not be reviewed.
type GameFault struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

// GameSummary sums up the reviews of many games.
type GameSummary struct {
	*coach.Tally
	Missed []Habit `json:"missed"`
}

// Habit is the mistakes that one kind of deduction would have avoided.
type Habit struct {
	coach.Habit
	Seconds float64 `json:"seconds_waited"`
}

// NewGameSummary describes a tally.
func NewGameSummary(t *coach.Tally) GameSummary {
	result := GameSummary{Tally: t, Missed: []Habit{}}
	for _, h := range t.Habits() {
		result.Missed = append(result.Missed, Habit{h, inSeconds(h.Waited)})
	}
	return result
}

// Playback is all that it takes to draw a game at any move, with no rules.
type Playback struct {
	Grid      []string       `json:"grid"`
	Hints     []string       `json:"hints"` // what each cell shows once it is open: a digit or *
	Mines     int            `json:"mines"`
	Neighbors string         `json:"neighbors"`
	Wrap      bool           `json:"wrap"`
	Moves     []PlaybackMove `json:"moves"`
}

// PlaybackMove is a click that changed the position. A flag toggles its cell.
type PlaybackMove struct {
	Seconds  float64      `json:"seconds"`
	Action   mines.Action `json:"action"`
	Cell     Cell         `json:"cell"`
	Opened   []Cell       `json:"opened"`
	Exploded []Cell       `json:"exploded"`
	Solved   int          `json:"solved_3bv"` // so far, with this move
}

// NewPlayback describes the moves of a review.
func NewPlayback(r *coach.Review) Playback {
	board := r.Replay.Board
	spec := board.Spec()
	result := Playback{
		Grid: strings.Fields(board.String()), Mines: spec.Mines,
		Neighbors: spec.Neighbors.String(), Wrap: spec.Neighbors.Wraps(), Moves: []PlaybackMove{},
	}
	for y, row := range result.Grid {
		hints := []byte(row)
		for x := range hints {
			if hints[x] != '*' {
				hints[x] = byte('0' + board.Hint(image.Pt(x, y)))
			}
		}
		result.Hints = append(result.Hints, string(hints))
	}
	for _, move := range r.Moves {
		result.Moves = append(result.Moves, PlaybackMove{
			Seconds: inSeconds(move.Time), Action: move.Action, Cell: NewCell(move.At),
			Opened: Cells(slices.Concat(move.Waves...)), Exploded: Cells(move.Exploded), Solved: move.Solved,
		})
	}
	return result
}
