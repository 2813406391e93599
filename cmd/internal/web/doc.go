// Package web is the web page, and the HTTP server for it and for the routes of
// package api.
//
// The server keeps no state and opens no file. The page is static/, embedded as
// it stands, so it needs no build step.
package web
