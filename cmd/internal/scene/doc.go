// Package scene turns the results of each job into scenes for package draw.
package scene
