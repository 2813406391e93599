package check_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/gridkit/gridkit/check"
)

func TestOptionValuesReadAndWriteThemselves(t *testing.T) {
	type values struct {
		Edge    check.Edge
		Trigger check.Trigger
		Gate    check.Gate
	}
	want := values{check.EdgeWrap, check.OnBump, check.Gate{Gate: "class:door", Goal: "chest"}}
	text, err := toml.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got values
	if err := toml.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s reads back as %v, %v", text, got, err)
	}

	for text, want := range map[string]string{
		"edge = 'wal'":    `unknown edge "wal"`,
		"edge = 1":        `unknown edge "1"`,
		"trigger = 'bmp'": `did you mean "bump"?`,
		"rule = 'leek'":   `did you mean "leak"?`,
	} {
		var into struct {
			values
			Rule check.Rule
		}
		if err := toml.Unmarshal([]byte(text), &into); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
