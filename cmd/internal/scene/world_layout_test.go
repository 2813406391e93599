package scene

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLayOutGivesEachNodeASlotNearItsNeighbors(t *testing.T) {
	const nodes, linked = 120, 100
	random := rand.New(rand.NewPCG(3, 4))
	neighbors := make([][]int, nodes)
	for node := 1; node < linked; node++ {
		other := max(0, node-1-random.IntN(4))
		neighbors[node] = append(neighbors[node], other)
		neighbors[other] = append(neighbors[other], node)
	}
	slots := LayOut(neighbors)
	taken := map[image.Point]bool{}
	far := 0
	for node, slot := range slots {
		if taken[slot] || slot.X < 0 || slot.Y < 0 {
			t.Fatalf("node %d has the slot %v, which is taken or outside", node, slot)
		}
		taken[slot] = true
		for _, other := range neighbors[node] {
			if other < node && !slots[other].Sub(slot).In(image.Rect(-1, -1, 2, 2)) {
				far++
			}
		}
	}
	if far > linked/10 {
		t.Errorf("%d of %d links are longer than one slot", far, linked-1)
	}
	if !slices.Equal(slots, LayOut(neighbors)) {
		t.Error("the same graph got other slots")
	}
}
