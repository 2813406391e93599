package check

import (
	"image"
	"path"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/level"
)

// addFormatLinks adds the links that need no configuration: LDtk's references and
// RPG Maker's transfers. It skips an object that is configured as a warp, door or key.
func (w *World) addFormatLinks(m *Map) {
	source := m.Level.Map
	if len(source.Links) == 0 {
		return
	}
	var selectors []level.Selector
	for _, table := range m.opts.Warps {
		selectors = append(selectors, table.Objects...)
	}
	for _, table := range m.opts.Locks {
		selectors = slices.Concat(selectors, table.Doors, table.Keys)
	}
	configured := source.Pick(selectors...)
	for i, link := range source.Links {
		if link.Kind == level.Reference && slices.Contains(configured, link.Object) {
			continue
		}
		marker := level.Marker{Cells: grid.CellRect(image.Point{})}
		if link.Object != nil {
			marker = m.Level.Marker(link.Object)
		}
		if link.Place.Line > 0 {
			marker.Place = link.Place
			marker.End = level.Place{}
		}
		l := w.newLink(m, marker, OnBump)
		l.implicit = true
		target := w.findInFolder(link.Map, m)
		if link.Kind == level.Transfer {
			l.transfer = &source.Links[i]
			l.trigger = OnScript
		}
		if !w.setTarget(l, link.Map, target) {
			continue
		}
		if link.Kind == level.Transfer {
			l.landOnCell(link.Cell.Sub(target.Level.Origin))
		} else {
			l.landOnObject(link.Target, true)
		}
		l.onlyWarning = l.State == LinkInWall
	}
}

// findInFolder finds the target of a format's link. Those stay within their game,
// though the next folder may hold another.
func (w *World) findInFolder(name string, from *Map) *Map {
	if target := w.find(name, from); target != nil && path.Dir(target.file.name) == path.Dir(from.file.name) {
		return target
	}
	return nil
}

// findMissingFirstMaps finds each RPG Maker game that begins in a map that does not
// exist. The first map of its folder is given the fault to report.
func (w *World) findMissingFirstMaps() {
	seen := map[string]bool{}
	for _, m := range w.Maps {
		folder := path.Dir(m.file.name)
		if m.Level.Map == nil || m.Level.Map.Opening == nil || seen[folder] {
			continue
		}
		seen[folder] = true
		if w.findInFolder(m.Level.Map.Opening.Map, m) == nil {
			m.missingFirstMap = m.Level.Map.Opening
		}
	}
}

// judgeTransferLandings decides which transfers are faulty for landing where no step
// leads out. Most that do are cut-scenes, seats and boats. So one counts only if the
// player sets it off, it changes the map, no script moves them on, and transfers lead
// to its map from the start.
func (w *World) judgeTransferLandings() {
	var queue []*Map
	visited := map[*Map]bool{}
	for _, m := range w.Maps {
		if m.Level.Map != nil && m.Level.Map.Start != nil {
			visited[m] = true
			queue = append(queue, m)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, l := range queue[0].links {
			if l.To != nil && !visited[l.To] {
				visited[l.To] = true
				queue = append(queue, l.To)
			}
		}
	}
	for _, l := range w.Links {
		if l.transfer == nil || l.State != LinkSound && l.State != LinkInWall {
			continue
		}
		isScripted := l.transfer.Scripted || l.To.Level.Map != nil && l.To.Level.Map.Scripted
		switch {
		case isScripted || l.To == l.From || !visited[l.From]:
			l.State = LinkSound
		case l.State == LinkSound && !l.To.hasStepFrom(l.positions[0]):
			l.fail(LinkInWall, "lands where no step leads out: on cell %s in %s", l.landingText, l.To.Name)
			l.onlyWarning = true
		}
	}
}
