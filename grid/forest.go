package grid

// A forest is a union-find over labels. Entry i is the parent of label i, and
// never greater than i, so the root of a tree is its earliest label.
type forest []int32

// grow makes each label up to and including last a tree of its own, within the
// forest's capacity.
func (f *forest) grow(last int32) {
	first := len(*f)
	*f = (*f)[:last+1]
	added := (*f)[first:]
	for i := range added {
		added[i] = int32(first + i)
	}
}

// union joins the trees of a and b. It is Rem's algorithm: it climbs both trees
// in step, and hangs each label that it passes under the smaller parent.
func (f forest) union(a, b int32) {
	parentA, parentB := f[a], f[b]
	for parentA != parentB {
		if parentA < parentB {
			a, b, parentA, parentB = b, a, parentB, parentA
		}
		f[a] = parentB
		if parentA == a {
			return
		}
		a, parentA = parentA, f[parentA]
	}
}

// unionEach joins the trees of each label and its partner.
func (f forest) unionEach(labels, partners []int32) {
	partners = partners[:len(labels)]
	for i, label := range labels {
		f.union(label, partners[i])
	}
}

// number replaces each entry by the number of its tree, counting roots in order
// from 0, and returns the last number.
func (f forest) number() int32 {
	var trees int32
	for i, parent := range f {
		f[i] = trees // a root then reads this back, which saves a branch
		f[i] = f[parent]
		if int(parent) == i {
			trees++
		}
	}
	return trees - 1
}
