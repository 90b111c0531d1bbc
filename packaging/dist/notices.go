package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// notices gathers the licences of everything linked into a system's program.
// It looks in every folder from a package up to its module's root, as bundled
// code has licences of its own.
func notices(goos string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	list, err := run(exec.Command("go", "list", "-deps", "-f", format, "."), "GOOS="+goos, "CGO_ENABLED=0")
	if err != nil {
		return nil, err
	}
	root, err := run(exec.Command("go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	root = strings.TrimSpace(root)
	texts := files{}
	for line := range strings.Lines(list + "Go\t" + root + "\t" + root + "\n") {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if err := addLicences(texts, fields[0], fields[1], fields[2]); err != nil {
			return nil, err
		}
	}
	out := []byte("LCR's pictures and sounds are its own. It contains the following software and fonts.\n")
	for name, text := range texts.sorted() {
		out = fmt.Appendf(out, "\n======== %s ========\n\n%s", name, text)
	}
	return out, nil
}

func addLicences(texts files, module, root, pkg string) error {
	licence := regexp.MustCompile(`(?i)^(un)?(licen[cs]e|notice|copying|patents)(\.txt|\.md|-\w+)?$`)
	found := false
	for dir := pkg; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
		paths, _ := filepath.Glob(filepath.Join(dir, "*"))
		fonts, _ := filepath.Glob(filepath.Join(dir, "ttfs", "*")) // Roboto's lies with the font files.
		for _, path := range append(paths, fonts...) {
			if !licence.MatchString(filepath.Base(path)) {
				continue
			}
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			texts[module+": "+filepath.ToSlash(path[len(root)+1:])], found = text, true
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file in %s", module, root)
	}
	return nil
}
