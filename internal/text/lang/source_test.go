package lang_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"lcr/internal/text/lang"
)

// source is what the program's Go code has to say.
type source struct {
	// places has one place where each message is used.
	places map[lang.Text]string
	faults []string
}

func readSource(t *testing.T) source {
	t.Helper()
	mode := packages.NeedName | packages.NeedFiles | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	product := []string{"lcr", "lcr/game/...", "lcr/render/...", "lcr/internal/..."}
	loaded, err := packages.Load(&packages.Config{Mode: mode}, product...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the source cannot be read: %v", err)
	}
	s := source{places: map[lang.Text]string{}}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			ast.Inspect(file, func(node ast.Node) bool { return s.visit(p, node) })
		}
		for _, path := range p.IgnoredFiles {
			if code, _ := os.ReadFile(path); strings.Contains(string(code), `"lcr/internal/text/lang"`) {
				s.faults = append(s.faults, path+": messages in another system's file cannot be checked")
			}
		}
	}
	return s
}

func isText(t types.Type) bool { return t != nil && t.String() == "lcr/internal/text/lang.Text" }

func messageOf(p *packages.Package, e ast.Expr) (lang.Text, bool) {
	typed := p.TypesInfo.Types[e]
	if typed.Value == nil || !isText(typed.Type) {
		return "", false
	}
	return lang.Text(constant.StringVal(typed.Value)), true
}

func (s *source) visit(p *packages.Package, node ast.Node) bool {
	e, ok := node.(ast.Expr)
	if !ok {
		return true
	}
	place := p.Fset.Position(e.Pos()).String()
	if text, ok := messageOf(p, e); ok {
		if text != "" && text != "%s" { // These read the same in any language.
			s.places[text] = place
		}
		return false
	}
	if fault := faultOf(p, e); fault != "" {
		s.faults = append(s.faults, place+": "+fault)
	}
	return true
}

func faultOf(p *packages.Package, e ast.Expr) string {
	switch e := e.(type) {
	case *ast.BinaryExpr:
		if isText(p.TypesInfo.TypeOf(e)) {
			return "a message is joined from fragments"
		}
	case *ast.CallExpr:
		called := p.TypesInfo.Types[e.Fun]
		// The page's facts keep worded text in the rules' own types.
		if called.IsType() && isText(called.Type) && p.PkgPath != "lcr/internal/network/web" {
			return "text that is no constant is made a message"
		}
		if signature, ok := called.Type.(*types.Signature); ok && signature.Variadic() && !e.Ellipsis.IsValid() {
			return faultOfValues(p, e, signature.Params().Len()-2)
		}
	}
	return ""
}

// faultOfValues does for a message what go vet does for a format.
func faultOfValues(p *packages.Package, call *ast.CallExpr, at int) string {
	if at < 0 {
		return ""
	}
	text, ok := messageOf(p, call.Args[at])
	if !ok {
		return ""
	}
	values, used := call.Args[at+1:], 0
	for _, slot := range lang.Slots(string(text)) {
		used = max(used, slot.Value)
		if slot.Value <= len(values) && !fits(slot.Verb, p.TypesInfo.TypeOf(values[slot.Value-1])) {
			return fmt.Sprintf("value %d of %q does not fit %%%s", slot.Value, text, slot.Verb)
		}
	}
	if used != len(values) {
		return fmt.Sprintf("%q has room for %d values, not %d", text, used, len(values))
	}
	return ""
}

func fits(verb string, value types.Type) bool {
	var kind types.BasicInfo
	if basic, ok := value.Underlying().(*types.Basic); ok {
		kind = basic.Info()
	}
	switch verb[len(verb)-1] {
	case 'd':
		return kind&types.IsInteger != 0
	case 'f':
		return kind&types.IsFloat != 0
	case 's', 'q', 'v':
		return kind&types.IsNumeric == 0
	default:
		return false
	}
}
