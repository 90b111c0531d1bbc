package released

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	namesFile      = recordings + "/names.txt"
	signaturesFile = recordings + "/signatures.txt"
)

func TestTheReleasedGoNamesKeepTheirSignatures(t *testing.T) {
	today := signatures(t, root)
	for line := range strings.Lines(read(t, signaturesFile)) {
		name, released, _ := strings.Cut(strings.TrimSpace(line), " ")
		signature, exists := today[name]
		switch {
		case !exists:
			t.Errorf("%s is gone: keep it, marked Deprecated", name)
		case released != "" && signature != released:
			t.Errorf("%s was %s, and is %s", name, released, signature)
		}
	}
}

// recordSignatures keeps only the name of what involves an internal type, which no other module could write down.
func recordSignatures(t *testing.T, source string) {
	t.Helper()
	found := signatures(t, source)
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(found)) {
		if strings.Contains(found[name], "/internal/") {
			fmt.Fprintln(&text, name)
		} else {
			fmt.Fprintln(&text, name, found[name])
		}
	}
	write(t, signaturesFile, text.String())
}

// signatures describes the released names in a source tree, with their exported fields and methods.
func signatures(t *testing.T, source string) map[string]string {
	t.Helper()
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		compiled, _ := run(t, source, "go", "list", "-trimpath", "-export", "-f", "{{.Export}}", path)
		return os.Open(strings.TrimSpace(compiled))
	})
	found := map[string]string{}
	for name := range strings.FieldsSeq(read(t, namesFile)) {
		path, identifier, _ := strings.Cut(name, ".")
		pkg, err := packages.Import(path)
		must(t, err)
		switch object := pkg.Scope().Lookup(identifier).(type) {
		case nil:
		case *types.TypeName:
			describeType(found, name, object.Type())
		case *types.Const:
			found[name] = "const " + spell(object.Type())
		default:
			found[name] = spell(object.Type())
		}
	}
	return found
}

func describeType(found map[string]string, name string, named types.Type) {
	receiver := types.Type(types.NewPointer(named))
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		found[name] = "type struct"
		describeFields(found, name, underlying)
	case *types.Interface: // One more method would break those who implement it.
		found[name] = fmt.Sprintf("type interface of %d methods", underlying.NumMethods())
		receiver = named
	default:
		found[name] = "type " + spell(underlying)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		if method.Obj().Exported() {
			found[name+"."+method.Obj().Name()] = spell(method.Type())
		}
	}
}

func describeFields(found map[string]string, name string, fields *types.Struct) {
	for field := range fields.Fields() {
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			describeFields(found, name, inner)
		}
	}
	for field := range fields.Fields() { // These come second, as they hide embedded ones.
		if field.Exported() {
			found[name+"."+field.Name()] = spell(field.Type())
		}
	}
}

// spell writes a type without the names of parameters, which may change.
func spell(t types.Type) string {
	function, ok := t.(*types.Signature)
	if !ok {
		return t.String()
	}
	unnamed := func(list *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range list.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(vars...)
	}
	params, results := unnamed(function.Params()), unnamed(function.Results())
	return types.NewSignatureType(nil, nil, nil, params, results, function.Variadic()).String()
}
