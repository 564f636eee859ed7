package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

// apart names the two folders at which the paths of two packages part. A package that lies above the other stands
// for its own files alone.
func apart(from, to string) [2]string {
	a, b := strings.Split(from+"/*.go", "/"), strings.Split(to+"/*.go", "/")
	n := 0
	for n < len(a)-1 && a[n] == b[n] {
		n++
	}
	return [2]string{path.Join(a[:n+1]...), path.Join(b[:n+1]...)}
}

// mutualImports lists the pairs of folders that import each other, each with a file that does so.
func mutualImports(t *testing.T, module fs.FS) (pairs []string) {
	t.Helper()
	imports := map[[2]string]string{}
	err := fs.WalkDir(module, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if to, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "boneyard/"); ours {
				imports[apart(path.Dir(name), to)] = name
			}
		}
		return nil
	})
	if err != nil || len(imports) == 0 {
		t.Fatalf("%d imports found: %v", len(imports), err)
	}
	for pair, file := range imports {
		if back, mutual := imports[[2]string{pair[1], pair[0]}]; mutual && pair[0] < pair[1] {
			pairs = append(pairs, pair[0]+" and "+pair[1]+", in "+file+" and "+back)
		}
	}
	return pairs
}

func TestNoTwoFoldersImportEachOther(t *testing.T) {
	for _, pair := range mutualImports(t, os.DirFS("../..")) {
		t.Error("these import each other:", pair)
	}
}

func TestFoldersCountWithAllBelowThem(t *testing.T) {
	importing := func(pkg string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`package p; import _ "boneyard/` + pkg + `"`)}
	}
	pairs := mutualImports(t, fstest.MapFS{
		"top/a/x/x.go": importing("top/b"),
		"top/b/y/y.go": importing("top/a/z"),
		"top/top.go":   importing("top/a"),
	})
	if len(pairs) != 1 || !strings.HasPrefix(pairs[0], "top/a and top/b,") {
		t.Errorf("found %q", pairs)
	}
}
