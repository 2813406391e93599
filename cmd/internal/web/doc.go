// Package web is the local web page and the JSON API behind it.
//
// The server keeps no state and holds no rules: each endpoint decodes a
// request, calls the library and encodes the result. It opens no file. The page
// is templates/ and static/, embedded as they stand.
package web
