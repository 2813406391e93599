package kernel

// Sums is the measures of a region so far. The vector code relies on its layout.
type Sums struct {
	DoubleX, Y  int64 // the sums of twice each cell's x, and of its y
	Area, Last  int32 // Last is the last row
	Left, Right int32 // Right is past the last column

	FirstX, FirstY int32 // for the caller
}

// Measure adds the runs of row y to their regions. Run i is the cells from
// edges[2*i] up to edges[2*i+1], and belongs to regions[labels[i]-1].
func Measure(regions []Sums, edges, labels []int32, y int32) {
	edges = edges[:2*len(labels)]
	done := measure(regions, edges, labels, y)
	measureGo(regions, edges[2*done:], labels[done:], y)
}

// measureGo returns how many runs it has added. The vector code takes four at a
// time, and leaves the rest and any bad label to this.
func measureGo(regions []Sums, edges, labels []int32, y int32) int {
	for i, label := range labels {
		left, right := edges[2*i], edges[2*i+1]
		length := right - left
		region := &regions[label-1]
		region.Area += length
		region.DoubleX += int64(length) * int64(left+right-1)
		region.Y += int64(length) * int64(y)
		region.Left = min(region.Left, left)
		region.Right = max(region.Right, right)
		region.Last = y
	}
	return len(labels)
}
