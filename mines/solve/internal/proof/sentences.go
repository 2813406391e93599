package proof

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/gridkit/gridkit/internal/textio"
	"github.com/gridkit/gridkit/mines/solve/internal/field"
)

// Each text is made before its step is recorded, while its cells are unknown.

func (b board) trustText(flags []field.Cell) string {
	return sentence("%s %s flagged, and taken as %s.", b.places(flags...), english.PluralWord(len(flags), "is", "are"), called(field.Mine, len(flags)))
}

// singleText takes the number's unknown cells, and the proved ones that decide them.
func (b board) singleText(number field.Cell, cells, given []field.Cell) string {
	name := b.names(number)
	shown := b.Number(number)
	switch {
	case shown == 0:
		return sentence("%s sees no mine, so %s.", name, b.are(cells, field.Safe))
	case b.Need[number] == 0:
		return sentence("%s already has its %s at %s, so %s.", name, english.PluralWord(shown, "mine", "mines"), b.places(given...), b.are(cells, field.Safe))
	case len(given) == 0:
		return sentence("%s sees only %s, so %s.", name, textio.Count(shown, "covered cell"), b.are(cells, field.Mine))
	}
	return sentence("as %s, %s has only %s left, so %s.", b.are(given, field.Safe), name, textio.Count(shown, "cell"), b.are(cells, field.Mine))
}

func (b board) balanceText(heavy, light side, step Step) string {
	needs := b.needs(heavy.numbers, "", heavy.need)
	other := b.names(light.numbers...)
	shares := english.PluralWord(len(heavy.numbers), "it shares", "they share")
	if len(step.Mines) == 0 {
		return sentence("%s, in cells that %s with %s. That is all that the latter %s, so %s.",
			needs, shares, other, english.PluralWord(len(light.numbers), "needs", "need"), b.are(step.Safe, field.Safe))
	}
	text := sentence("%s, but the cells that %s with %s hold at most %d, so %s.", needs, shares, other, light.need, b.are(step.Mines, field.Mine))
	if len(step.Safe) > 0 {
		text += fmt.Sprintf(" The shared cells must then hold all that the latter %s, so %s.",
			english.PluralWord(len(light.numbers), "needs", "need"), b.are(step.Safe, field.Safe))
	}
	return text
}

// suppositionText follows a false claim about one of the twins to its end.
func (t *tester) suppositionText(denial claim, twins []field.Cell) string {
	outcome, ok := t.story(denial)
	if !ok {
		outcome = "no layout would satisfy " + t.names(denial.numbers...) + " at once"
	}
	return t.supposing(denial, outcome, twins)
}

func (b board) supposing(denial claim, outcome string, twins []field.Cell) string {
	truth := opposite(denial.supposed)
	text := fmt.Sprintf("If %s were %s, %s. So it is %s", b.places(denial.cell), called(denial.supposed, 1), outcome, called(truth, 1))
	if others := without(twins, []field.Cell{denial.cell}); len(others) > 0 {
		text += ", and likewise " + b.places(others...)
	}
	return text + "."
}

// story tells how a claim's numbers, one at a time, come to break one of them.
// It fails if they do not, or take too long about it.
func (t *tester) story(c claim) (string, bool) {
	const longestStory = 6
	broken := t.propagate(c)
	if broken == field.None {
		return "", false
	}
	causes := t.causes(broken)
	if len(causes) == 0 || len(causes) > longestStory {
		return "", false
	}
	var clauses []string
	for _, cause := range causes {
		clauses = append(clauses, fmt.Sprintf("%s would make %s %s", t.names(cause.number), t.places(cause.cells...), called(cause.state, len(cause.cells))))
	}
	ending := "would have too few cells left"
	if need, _ := t.remaining(broken); need < 0 {
		ending = "would see too many mines"
	}
	return fmt.Sprintf("%s, and %s %s", strings.Join(clauses, ", "), t.names(broken), ending), true
}

func (t *tester) totalText(denial claim, twins []field.Cell) string {
	left := textio.Count(t.Mines, "mine is", "mines are") + " left"
	switch t.Mines {
	case 0:
		return sentence("no mine is left, so %s.", t.are(twins, field.Safe))
	case t.Unknown:
		return sentence("%s for %s, so %s.", left, textio.Count(t.Unknown, "cell"), t.are(twins, field.Mine))
	}
	unseen := !slices.ContainsFunc(t.SeenBy(denial.cell), func(c field.Cell) bool { return slices.Contains(denial.numbers, c) })
	if unseen && t.testNumbers(claim{numbers: denial.numbers}) == satisfiable {
		switch r := t.totals(); {
		case r.least == t.Mines:
			return sentence("only %s, and %s. So %s.", left, t.needs(denial.numbers, r.qualifier("at least "), r.least), t.are(twins, field.Safe))
		case r.most() == t.Mines:
			return sentence("%s, and %s. The rest must fill every other cell, so %s.",
				left, t.needs(denial.numbers, r.qualifier("at most "), r.most()-r.free), t.are(twins, field.Mine))
		}
	}
	return t.supposing(denial, t.shortfall(denial, left), twins)
}

// qualifier returns the words of a bound, unless the numbers allow just one count.
func (r totals) qualifier(bound string) string {
	if len(r.can) == 1 {
		return ""
	}
	return bound
}

// shortfall says how a claim misses the mines that are left.
func (t *tester) shortfall(c claim, left string) string {
	names := t.names(c.numbers...)
	if t.testNumbers(c) == satisfiable {
		switch r := t.totals(); {
		case r.least > t.Mines:
			return fmt.Sprintf("%s would bring the count to at least %s, but %s", names, textio.Count(r.least, "mine"), left)
		case r.most() < t.Mines:
			return fmt.Sprintf("%s would leave room for at most %s, but %s", names, textio.Count(r.most(), "mine"), left)
		}
	}
	return fmt.Sprintf("no layout of the %s left would satisfy %s", textio.Count(t.Mines, "mine"), names)
}

func (b board) countingText(step Step) string {
	var facts []string
	if len(step.Safe) > 0 {
		facts = append(facts, b.are(step.Safe, field.Safe))
	}
	if len(step.Mines) > 0 {
		facts = append(facts, b.are(step.Mines, field.Mine))
	}
	return "In every layout that fits, " + strings.Join(facts, ", and ") + ". The search for a simpler reason was stopped."
}

func (t *tester) conflictText(c claim) string {
	switch {
	case c.total:
		return t.totalConflictText(c)
	case len(c.numbers) > 1:
		if story, ok := t.story(c); ok {
			return sentence("%s.", story)
		}
		return sentence("no layout satisfies %s at once.", t.names(c.numbers...))
	}
	number := c.numbers[0]
	flags := len(t.seen(number, field.Mine))
	if t.Need[number] < 0 {
		return sentence("%s sees %s.", t.names(number), textio.Count(flags, "flag"))
	}
	if cells := flags + int(t.Room[number]); cells > 0 {
		return sentence("%s sees only %s.", t.names(number), textio.Count(cells, "covered cell"))
	}
	return sentence("%s sees no covered cell.", t.names(number))
}

func (t *tester) totalConflictText(c claim) string {
	flags := len(t.cellsIn(field.Mine))
	total := "the board has " + textio.Count(t.Mines+flags, "mine")
	switch {
	case t.Mines < 0:
		return sentence("%s, but %s.", total, textio.Count(flags, "flag"))
	case t.Unknown+flags == 0:
		return sentence("%s, but no covered cell.", total)
	case t.Mines > t.Unknown:
		return sentence("%s, but only %s.", total, textio.Count(t.Unknown+flags, "covered cell"))
	case flags > 0:
		total = fmt.Sprintf("the flags leave %d of the board's %s", t.Mines, textio.Count(t.Mines+flags, "mine"))
	}
	if t.testNumbers(c) == satisfiable {
		switch r := t.totals(); {
		case r.least > t.Mines:
			return sentence("%s, but %s.", total, t.needs(c.numbers, r.qualifier("at least "), r.least))
		case r.most() < t.Mines:
			return sentence("%s, but %s %s room for at most %d.", total, t.names(c.numbers...), english.PluralWord(len(c.numbers), "leaves", "leave"), r.most())
		}
	}
	return sentence("%s, and no layout of that many satisfies %s.", total, t.names(c.numbers...))
}
