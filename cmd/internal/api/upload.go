package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridkit/gridkit/level"
	"github.com/gridkit/gridkit/level/formats"
)

// An upload is a file inside a request. Its path is only a name.
type upload struct {
	Path   string `json:"path"`
	Text   string `json:"text,omitempty"`
	Base64 []byte `json:"base64,omitempty"` // for a file that is not UTF-8
}

func newUpload(path string, data []byte) upload {
	if utf8.Valid(data) {
		return upload{Path: path, Text: string(data)}
	}
	return upload{Path: path, Base64: data}
}

func (u upload) data() []byte {
	if u.Base64 != nil {
		return u.Base64
	}
	return []byte(u.Text)
}

func (u upload) reader() io.Reader { return bytes.NewReader(u.data()) }

// uploads are a level and the files that it refers to.
type uploads []upload

// level returns the file of this path, or without one the likeliest level.
func (files uploads) level(name string) (upload, error) {
	switch {
	case len(files) == 0:
		return upload{}, errors.New(`"files" is empty: give a level, as in [{"path":"a.cub","text":"…"}]`)
	case len(files) > maxFiles:
		return upload{}, tooLarge("the request has %d files: the server takes at most %d", len(files), maxFiles)
	case name == "" && len(files) == 1:
		return files[0], nil
	case name == "":
		return files[max(0, slices.IndexFunc(files, isLevel))], nil
	}
	if i := slices.IndexFunc(files, func(u upload) bool { return u.Path == name }); i >= 0 {
		return files[i], nil
	}
	return upload{}, fmt.Errorf("path %q is none of the files", name)
}

func isLevel(u upload) bool {
	if formats.ByName(u.Path) != "" {
		return true
	}
	format, _, err := formats.ByContent(u.reader())
	return err == nil && format != level.Plain
}

// open is all the file system that a level gets. A browser does not tell which
// folders its files came from, so the file wanted is the one whose path ends
// most like the name, as long as no other does as well.
func (files uploads) open(name string) (io.ReadCloser, error) {
	var best []upload
	longest := 1
	for _, file := range files {
		switch shared := sharedEnding(file.Path, name); {
		case shared > longest:
			best, longest = []upload{file}, shared
		case shared == longest:
			best = append(best, file)
		}
	}
	switch len(best) {
	case 0:
		return nil, Fail(MissingFile, "it was not sent with the level")
	case 1:
		return io.NopCloser(best[0].reader()), nil
	}
	return nil, fmt.Errorf("it could be %s or %s", best[0].Path, best[1].Path)
}

// sharedEnding counts the last elements that two paths have in common.
func sharedEnding(a, b string) int {
	elements := func(name string) []string {
		parts := strings.Split(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
		slices.Reverse(parts)
		return parts
	}
	left, right := elements(a), elements(b)
	shared := 0
	for shared < min(len(left), len(right)) && strings.EqualFold(left[shared], right[shared]) {
		shared++
	}
	return shared
}
