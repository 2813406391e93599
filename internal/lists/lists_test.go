package lists_test

import (
	"fmt"
	"strings"

	"github.com/gridkit/gridkit/internal/lists"
)

func Example() {
	names := lists.ByKey(map[int]string{3: "cave", 1: "town", 2: ""})
	named := lists.Filter(names, func(name string) bool { return name != "" })
	fmt.Println(lists.Map(named, strings.ToUpper))
	fmt.Println(lists.Map(nil, strings.ToUpper) == nil, lists.Map([]string{}, strings.ToUpper) == nil)
	// Output:
	// [TOWN CAVE]
	// true false
}
