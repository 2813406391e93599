package scene

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/check"
)

func TestMapsOfOneNameAreToldApart(t *testing.T) {
	got := labelsOf([]*check.Map{
		{Name: "main", Path: "maps/town/main.tmx"}, {Name: "inn", Path: "maps/town/inn.tmx"}, {Name: "main", Path: "maps/farm/main.tmx"},
	})
	if want := []string{"town/main", "inn", "farm/main"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
