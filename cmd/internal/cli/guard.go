package cli

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// An inputList holds the files that a run depends on, so that no output can
// replace one. It is safe for concurrent use.
type inputList struct {
	mutex sync.Mutex
	paths []string
}

// protect adds files that the run reads, or that its inputs refer to, such as a
// tileset's image. They need not exist. [console.openInput] protects its own.
func (con *console) protect(paths ...string) {
	con.inputs.mutex.Lock()
	defer con.inputs.mutex.Unlock()
	con.inputs.paths = append(con.inputs.paths, paths...)
}

// checkOutput refuses a file to write that is, under any name, a protected file
// or the one on standard input.
func (con *console) checkOutput(path string) error {
	output, err := os.Stat(path)
	if err != nil {
		return nil // there is nothing to lose, and writing will report any fault
	}
	isOutput := func(input fs.FileInfo, err error) bool { return err == nil && os.SameFile(input, output) }
	stdin, isFile := con.stdin.(fs.File)

	con.inputs.mutex.Lock()
	defer con.inputs.mutex.Unlock()
	isProtected := slices.ContainsFunc(con.inputs.paths, func(input string) bool { return isOutput(os.Stat(input)) })
	if isProtected || (isFile && isOutput(stdin.Stat())) {
		return fmt.Errorf("will not replace %s, which is an input or a file that one refers to: choose another name", path)
	}
	return nil
}
