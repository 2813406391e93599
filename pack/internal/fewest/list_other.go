//go:build !amd64 || purego

package fewest

func sift(to, from *wordList, size int, taken uint64) int { return siftGo(to, from, size, taken) }

func count(c *counters, list []uint64, size int) { countGo(c, list, size) }

func find(list *wordList, from, size int, bit uint64) int { return findGo(list, from, size, bit) }
