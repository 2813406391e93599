package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/check"
	"github.com/gridkit/gridkit/level"
)

func BenchmarkRead(b *testing.B) {
	for _, kind := range []struct{ path, header, things string }{{"a.txt", "", "000"}, {"a.cub", cubHeader, "N00"}, {"a.ber", "", "PCE"}} {
		for _, side := range []int{40, 1000} {
			wall, floor := strings.Repeat("1", side)+"\n", "1"+strings.Repeat("0", side-2)+"1\n"
			text := kind.header + wall + "1" + kind.things + floor[4:] + strings.Repeat(floor, side-3) + wall
			b.Run(fmt.Sprint(kind.path, "/", side), func(b *testing.B) {
				b.ReportAllocs()
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					result, err := check.Read(b.Context(), strings.NewReader(text), check.Options{Options: level.Options{Path: kind.path}})
					if err != nil || !result.OK() {
						b.Fatal(result, err)
					}
				}
			})
		}
	}
}
