package store

import (
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/gridkit/gridkit/cmd/internal/app"
	"github.com/gridkit/gridkit/internal/atomicfile"
	"github.com/gridkit/gridkit/internal/textio"
)

// bestVersion is that of the file of best times. Every earlier version must still
// open; testdata holds one of each.
const bestVersion = 1

type bestTimes struct {
	Version      int              `json:"version"`
	Milliseconds map[string]int64 `json:"milliseconds"` // by [app.MinesGame.Kind]
}

// A Best is the best time of a kind of game, as it stood before the latest game.
type Best struct {
	Time   time.Duration
	Exists bool
	Beaten bool // the latest game is the new best
}

// Record keeps a finished game's time, if it is ranked and the best of its kind.
// It never replaces a file that it cannot read.
func (s *Store) Record(game *app.MinesGame) (Best, error) {
	if s.BestPath == "" {
		return Best{}, nil
	}
	if game.Ranked() {
		unlock, err := lock(s.BestPath)
		if err != nil {
			return Best{}, err
		}
		defer unlock()
	}
	times, err := readBest(s.BestPath)
	if err != nil {
		return Best{}, textio.InFile(s.BestPath, err)
	}
	milliseconds, exists := times.Milliseconds[game.Kind()]
	best := Best{Time: time.Duration(milliseconds) * time.Millisecond, Exists: exists}
	best.Beaten = game.Ranked() && (!exists || game.Elapsed() < best.Time)
	if !best.Beaten {
		return best, nil
	}
	times.Milliseconds[game.Kind()] = game.Elapsed().Milliseconds()
	text, err := json.Marshal(times, json.Deterministic(true), jsontext.WithIndent("\t"))
	if err != nil {
		return best, err
	}
	return best, atomicfile.WriteBytes(s.BestPath, append(text, '\n'))
}

func readBest(path string) (bestTimes, error) {
	text, err := read(path)
	if err != nil || len(text) == 0 {
		return bestTimes{Version: bestVersion, Milliseconds: map[string]int64{}}, err
	}
	var times bestTimes
	if err := textio.ParseJSON(text, &times); err != nil {
		return times, err
	}
	if times.Version != bestVersion || times.Milliseconds == nil {
		return times, fmt.Errorf("it is not a list of best times of version %d", bestVersion)
	}
	return times, nil
}
