// Package gridtext reads a grid from text as people type, export and paste it.
package gridtext
