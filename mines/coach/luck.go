package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines"
)

// Luck says how much of a result was chance.
type Luck struct {
	// Survival is the chance of getting through all the game's guesses, a fatal
	// one too. It is 1 for a game of logic alone.
	Survival float64 `json:"survival"`
	// ForcedSurvival is the same for the forced guesses alone.
	ForcedSurvival float64 `json:"forced_survival"`
	// Text is the verdict in English. Its wording may change.
	Text string `json:"text"`
}

func measureLuck(r *Review) Luck {
	luck := Luck{Survival: 1, ForcedSurvival: 1}
	for _, moment := range r.Moments {
		if moment.IsGuess() {
			luck.Survival *= 1 - *moment.Risk
		}
		if moment.Kind == ForcedGuess {
			luck.ForcedSurvival *= 1 - *moment.Risk
		}
	}
	var sentences []string
	if r.State == mines.Lost {
		sentences = append(sentences, lossText(r))
	}
	if text := survivalText(r, luck); text != "" {
		sentences = append(sentences, text)
	}
	if count := r.Count(UngradedGuess); count > 0 {
		sentences = append(sentences, english.Plural(count, "move was", "moves were")+" too hard to grade, and left out.")
	}
	luck.Text = strings.Join(sentences, " ")
	return luck
}

func lossText(r *Review) string {
	index := slices.IndexFunc(r.Moments, func(m Moment) bool { return m.Fatal })
	if index < 0 {
		return "The first click was a mine, which is luck alone."
	}
	const slight = 0.05 // a smaller cost is hardly a mistake
	fatal := r.Moments[index]
	switch {
	case fatal.Kind == UngradedGuess:
		return "Whether the loss was bad luck is not known."
	case *fatal.Risk == 1:
		return "The loss was not luck: the last move was sure to hit a mine."
	case fatal.Kind == NeedlessGuess && fatal.Cost < slight && *fatal.Risk-fatal.Cost > 0:
		return "The loss was partly bad luck: the last guess was needless, but opening the safe cells first would not have settled it."
	case fatal.Kind == NeedlessGuess:
		return "The loss was avoidable: the last move was a guess while a cell was safe."
	case fatal.Cost >= slight:
		return "The loss was partly bad luck: you had to guess, but there was a safer guess."
	}
	return "The loss was bad luck: you had to guess."
}

// survivalText tells of the guesses that came off.
func survivalText(r *Review, luck Luck) string {
	count := 0
	survival := 1.0
	for _, moment := range r.Moments {
		if moment.IsGuess() && !moment.Fatal {
			count++
			survival *= 1 - *moment.Risk
		}
	}
	guesses := english.Plural(count, "guess", "guesses")
	switch {
	case count == 0 && (r.State == mines.Lost || r.Count(UngradedGuess) > 0):
		return ""
	case count == 0:
		return "None: after the first click, every cell that you opened was provably safe."
	case r.State == mines.Lost:
		return fmt.Sprintf("Before that you survived %s, as %s of games would.", guesses, textio.Percent(survival))
	}
	text := fmt.Sprintf("You survived %s, as %s of games would.", guesses, textio.Percent(survival))
	switch forced := r.Count(ForcedGuess); forced {
	case count:
		return text + " No cell was safe at the time."
	case 0:
		return text + " Each time, a cell was safe."
	default:
		return fmt.Sprintf("%s With only the forced %s, %s would.", text, english.PluralWord(forced, "one", ""), textio.Percent(luck.ForcedSurvival))
	}
}
