package api

import (
	"bytes"
	"io"
	"unicode/utf8"
)

// An upload is a file inside a request. Its path is only a name.
type upload struct {
	Path   string `json:"path"`
	Text   string `json:"text,omitempty"`
	Base64 []byte `json:"base64,omitempty"` // for a file that is not UTF-8
	// Unread marks a file of a project whose content was not sent.
	Unread bool `json:"unread,omitempty"`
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
