// Package vectors holds expected values from independent programs and from the literature,
// for tests and benchmarks to check the rules and the engines against.
package vectors

import (
	"embed"
	"strings"
)

//go:embed testdata/*.tsv
var files embed.FS

// Rows returns the fields of each row of the named file, such as "perft". It panics if there is no such file.
func Rows(name string) [][]string {
	text, err := files.ReadFile("testdata/" + name + ".tsv")
	if err != nil {
		panic(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	return rows
}
