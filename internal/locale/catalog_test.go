package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func messagesOf(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	byID := map[string]*i18n.Message{}
	for _, m := range load(newBundle(l), l) {
		if byID[m.ID] != nil {
			t.Errorf("%s is defined twice in %s", m.ID, l)
		}
		byID[m.ID] = m
	}
	return byID
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}|\{(\d)\}`)

// placeholders leaves out Count, which a plural form may do without.
func placeholders(text string) []string {
	var names []string
	for _, m := range placeholder.FindAllStringSubmatch(text, -1) {
		if m[1] != "Count" {
			names = append(names, m[1]+m[2])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := messagesOf(t, English)
	for _, l := range Languages() {
		messages := messagesOf(t, l)
		for id := range messages {
			if english[id] == nil && !strings.HasPrefix(id, "fault.") {
				t.Errorf("%s is in %s but not in English", id, l)
			}
		}
		for id, original := range english {
			m := messages[id]
			if m == nil {
				t.Errorf("%s is missing in %s", id, l)
				continue
			}
			forms := []string{m.Other}
			if original.One != "" {
				forms = append(forms, m.One)
			}
			if original.One != "" && l != English {
				forms = append(forms, m.Few, m.Many)
			}
			for _, form := range forms {
				if form == "" || !slices.Equal(placeholders(form), placeholders(original.Other)) ||
					strings.Contains(placeholder.ReplaceAllString(form, ""), "{{") {
					t.Errorf("%s in %s has the form %q, for %q", id, l, form, original.Other)
				}
			}
		}
	}
}

// eachCall visits the calls of methods and package functions in the module's source, less its tests.
func eachCall(t *testing.T, visit func(at token.Position, callee *ast.SelectorExpr, call *ast.CallExpr)) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && len(call.Args) > 0 {
				if callee, ok := call.Fun.(*ast.SelectorExpr); ok {
					visit(files.Position(call.Pos()), callee, call)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	s, err := strconv.Unquote(lit.Value)
	return s, err == nil
}

func TestEveryMessageInTheSourceExistsAndIsFilled(t *testing.T) {
	english, calls := messagesOf(t, English), 0
	eachCall(t, func(at token.Position, callee *ast.SelectorExpr, call *ast.CallExpr) {
		id, ok := literal(call.Args[0])
		firstPair := map[string]int{"T": 1, "N": 2}[callee.Sel.Name]
		if !ok || firstPair == 0 {
			return
		}
		calls++
		m := english[id]
		if m == nil {
			t.Errorf("%s: there is no message %s", at, id)
			return
		}
		if (m.One != "") != (callee.Sel.Name == "N") {
			t.Errorf("%s: %s goes through N if it has plural forms, and otherwise through T", at, id)
		}
		var given []string
		for i := firstPair; i < len(call.Args); i += 2 {
			name, _ := literal(call.Args[i])
			given = append(given, name)
		}
		for _, name := range placeholders(m.Other) {
			if !slices.Contains(given, name) && !call.Ellipsis.IsValid() {
				t.Errorf("%s: %s needs a value for %s", at, id, name)
			}
		}
	})
	if calls == 0 {
		t.Error("no message was found in the source")
	}
}

func TestEveryFaultIsTranslated(t *testing.T) {
	eachCall(t, func(at token.Position, callee *ast.SelectorExpr, call *ast.CallExpr) {
		if pkg, ok := callee.X.(*ast.Ident); !ok || pkg.Name != "fault" || callee.Sel.Name != "New" {
			return
		}
		id, _ := literal(call.Args[0])
		english, whole := literal(call.Args[1])
		for _, l := range Languages()[1:] {
			if p := For(l); !p.Has("fault." + id) {
				t.Errorf("%s: fault.%s is missing in %s", at, id, l)
			} else if text := p.T("fault." + id); whole && !slices.Equal(placeholders(text), placeholders(english)) {
				t.Errorf("%s: fault.%s in %s is %q, for %q", at, id, l, text, english)
			}
		}
	})
}
