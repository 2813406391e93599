package api

import (
	"context"
	"strings"
	"testing"
	"time"
)

var dominoes = []object{{"rows": []string{"##"}, "count": "any"}}

func TestMalformedRequests(t *testing.T) {
	for body, words := range map[string]string{
		``:                          "empty",
		`{"preset":`:                "cut short",
		`{"presett":"expert"}`:      `did you mean "preset"`,
		`{"width":"nine"}`:          `"width" needs a whole number`,
		`{"neighbors":[4]}`:         `"[4]"`,
		`{"seed":"-1"}`:             "seed",
		`[]`:                        "needs an object",
		strings.Repeat("[", 20_000): "needs an object",
	} {
		post(t, "mines/new", body).wantFailure("malformed", words)
	}
	post(t, "mines/new", `{"neighbors":"seven"}`).wantFailure("invalid", `"seven"`)
	post(t, "check", `{"layout":{"separator":"bar"}}`).wantFailure("invalid", `unknown separator "bar"`)
	post(t, "check", `{"layout":{"separator":1}}`).wantFailure("malformed", "string")
	post(t, "mines/new", "\ufeff"+`{"preset":"expert"}`).want("mines", "99")
}

func TestLimits(t *testing.T) {
	wide := openBoardOf(maxSide+1, 1)
	for _, c := range []struct {
		endpoint string
		body     any
		words    string
	}{
		{"check", object{"files": make([]upload, maxFiles+1)}, "1001 files"},
		{"check", object{"files": oneFile("", strings.Repeat("1", 2000)+strings.Repeat("\n1", 2000))}, "too large"},
		{"fix", object{"files": oneFile("a.sok", "2000(2000#|)#@$.#")}, "too large"},
		{"mines/new", object{"width": 1 << 30, "height": 1 << 30, "mines": 1}, "100x100"},
		{"mines/open", object{"grid": wide}, "101x1"},
		{"mines/open", object{"grid": []string{"."}, "moves": make([]object, maxMoves+1)}, "50001 moves"},
		{"mines/analyze", object{"grid": wide, "mines": 1}, "101x1"},
		{"mines/read", object{"file": upload{Text: wide[0]}}, "101x1"},
		{"mines/read", object{"file": upload{Text: strings.Repeat("?", maxMinefieldFile+1)}}, "256 KiB"},
		{"pack", object{"puzzle": object{"board": wide, "pieces": dominoes}}, "101x1"},
		{"puzzle", object{"file": upload{Text: strings.Repeat("#", maxPuzzleFile+1)}}, "1 MiB"},
		{"fit", object{"game_board": []string{strings.Repeat("0", maxCells+1)}, "table": []string{"1"}}, "1048576 cells"},
	} {
		post(t, c.endpoint, c.body).wantFailure("too-large", c.words)
	}
}

// FuzzAPI sends any body to any endpoint. It gets an answer or a failure
// that can be written as JSON, and never a panic.
func FuzzAPI(f *testing.F) {
	seeds := []struct{ endpoint, body string }{
		{"check", `{"files":[{"path":"a.cub","text":"NO a\r\n\r\n111\r\n1N0\r\n\r\n1x1"}],"draw":0,"start":"1,1"}`},
		{"check", `{"files":[{"text":"T\n5#|#@$.#|4#\n\n#@#"}],"draw":1,"reach":["."],"gate":["$:."]}`},
		{"check", `{"files":[{"text":"Title\n1;1;1\n1;0\n\n1;1;1"}],"draw":0,"wall":"1","neighbors":4}`},
		{"fix", `{"files":[{"path":"a.ber","text":"1111\n1PC0\n1E11\n"}],"draw":0}`},
		{"mines/new", `{"width":5,"height":4,"mines":3,"neighbors":"hex","wrap":true,"no_guess":true,"seed":"1","start":{"x":1,"y":1}}`},
		{"mines/open", `{"grid":["*..","..."],"moves":[{"x":1,"y":1},{"action":"flag","x":0,"y":0},{"action":"chord","x":1,"y":1}]}`},
		{"mines/advise", `{"grid":["*..","..."],"moves":[{"x":2,"y":1},{"x":0,"y":0}]}`},
		{"mines/analyze", `{"grid":["?1??"],"mines":1,"explain":true}`},
		{"mines/neighbors", `{"width":2,"height":3,"neighbors":"1,0 0,2","wrap":true}`},
		{"mines/read", `{"file":{"text":"4x1x1\n?1??"}}`},
		{"puzzle", `{"file":{"text":"{\"game_board\":[[0,1]],\"table\":[[1,0]]}"}}`},
		{"fit", `{"game_board":[[0,1]],"table":["10"],"flip":true}`},
		{"pack", `{"puzzle":{"board":["..",".."],"pieces":[{"rows":["##"],"count":2}]},"all":true,"skip":1,"limit":1}`},
		{"pack", `{"calendar":"02-29","hint":1}`},
	}
	for i, seed := range seeds {
		f.Add(uint8(i), seed.body)
	}
	f.Fuzz(func(t *testing.T, which uint8, body string) {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		got := postIn(ctx, t, seeds[int(which)%len(seeds)].endpoint, body)
		if _, isObject := got.value.(object); !isObject {
			t.Errorf("the answer is %v", got.value)
		}
	})
}
