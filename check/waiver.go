package check

import (
	"strings"

	"github.com/gridkit/gridkit/help"
	"github.com/gridkit/gridkit/level"
)

// waiverProperties are the two spellings of the property that waives a finding.
// LDtk allows no hyphen in a field's name.
var waiverProperties = []string{"gridkit-allow", "gridkit_allow"}

// A waiver excuses the findings of one rule about an object, or about the cells under it.
type waiver struct {
	level.Marker
	rule, reason string
}

// findWaivers reads properties of the form "RULE: reason", one to a line.
func findWaivers(lv *level.Level) []waiver {
	if lv.Map == nil {
		return nil
	}
	var waivers []waiver
	for object := range lv.Map.Objects() {
		for _, name := range waiverProperties {
			for line := range strings.Lines(object.Properties.Text(name)) {
				rule, reason, _ := strings.Cut(line, ":")
				waivers = append(waivers, waiver{lv.Marker(object), strings.TrimSpace(rule), strings.TrimSpace(reason)})
			}
		}
	}
	return waivers
}

// waive gives a finding the reason of the waiver that covers it, if any.
func (p *pass) waive(f *Finding) {
	for _, w := range p.waivers {
		switch {
		case !strings.EqualFold(w.rule, f.Rule) || !w.covers(f):
		case w.reason == "":
			f.Help = help.Textf(`its waiver gives no reason: write "%s: " and then why`, f.Rule)
		default:
			f.Waiver = w.reason
			return
		}
	}
}

func (w waiver) covers(f *Finding) bool {
	switch {
	case f.Object != "":
		return f.Object == w.ID
	case f.Place.Line > 0 && f.Place == w.Place:
		return true
	case f.Cells != nil:
		return f.Bounds.In(w.Cells) // all of a hole, so that one which grows is seen
	}
	return f.Cell != nil && f.Cell.In(w.Cells)
}
