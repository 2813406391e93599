package api

import (
	"encoding/json"
	"slices"
	"testing"
)

// lostGame plays a board from a file until a needless guess loses it.
func lostGame(t *testing.T) response {
	game := post(t, "mines/read", object{"file": upload{Text: "*..*.\n.....\n....."}}).want("game.seed", "null").at("game")
	return post(t, "mines/play", object{"game": game, "turns": []object{
		{"action": "open", "x": 0, "y": 2},
		{"action": "hint"},
		{"action": "open", "x": 3, "y": 0, "milliseconds": 1250},
		{"action": "open", "x": 2, "y": 0, "milliseconds": 1300},
	}})
}

func TestPlayTurns(t *testing.T) {
	played := lostGame(t).
		want("turns.1.hint.cell", `{"x":2,"y":0}`).
		want("turns.2.loss.verdict", `"avoidable"`).
		want("turns.3.changed", "false").
		want("turns.3.game.events", `["0.000 open 0,2","1.250 open 3,0"]`)

	game := played.at("turns.0.game")
	post(t, "mines/play", object{"game": game, "turns": []object{{"action": "dig"}}}).wantFailure(Invalid, `"dig"`)
	post(t, "mines/play", object{"game": game, "turns": slices.Repeat([]object{{"action": "look"}}, maxTurns+1)}).wantFailure(TooLarge, "turns")
	post(t, "mines/play", object{"game": object{"version": 2, "width": maxSide + 1}}).wantFailure(TooLarge, "the board")
}

func TestReviewResumeAndExport(t *testing.T) {
	game := lostGame(t).at("turns.3.game")
	saved := upload{Text: string(must(json.Marshal(game)))}
	post(t, "mines/read", object{"file": saved}).want("kind", `"game"`).want("game", saved.Text)

	records := []object{{"game": game}, {"file": saved}}
	for _, format := range []string{"evf", "rawvf"} {
		file := post(t, "mines/export", object{"game": game, "format": format}).want("file.path", `"game.`+format+`"`).at("file")
		post(t, "mines/read", object{"file": file}).want("kind", `"replay"`).want("mines", "2")
		records = append(records, object{"file": file})
	}
	for _, record := range records {
		post(t, "mines/review", record).want("seconds", "1.25").want("guesses.0.needless", "true").want("playback.moves.#", "2")
		record["move"] = 2
		post(t, "mines/resume", record).want("game.events", `["0.000 open 0,2"]`)
	}

	post(t, "mines/review", object{}).wantFailure(Invalid, "give one of")
	post(t, "mines/export", object{"game": game, "format": "avf"}).wantFailure(Invalid, `"avf"`)
}
