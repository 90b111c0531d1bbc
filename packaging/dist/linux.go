package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"lcr/internal/command/cli"
)

func (r *release) linux(packages files) error {
	tree, err := r.share()
	if err != nil {
		return err
	}
	for _, arch := range []string{"amd64", "arm64"} {
		tree["bin/lcr"], err = r.build("linux", arch, "")
		if err != nil {
			return err
		}
		name := fmt.Sprintf("lcr-%s-linux-%s", r.version, arch)
		packages[name+".tar.gz"], err = tree.tarball(name, r.time)
		if err != nil {
			return err
		}
		packages[fmt.Sprintf("lcr_%s_%s.deb", r.version, arch)], err = r.deb(tree, arch)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *release) deb(tree files, arch string) ([]byte, error) {
	config, err := filepath.Abs("packaging/linux/nfpm.yaml")
	if err != nil {
		return nil, err
	}
	if err := tree.write(filepath.Join(r.scratch, "usr")); err != nil {
		return nil, err
	}
	if err := r.backdate(r.scratch); err != nil {
		return nil, err
	}
	nfpm := exec.Command(r.nfpm, "package", "--config", config, "--target", "lcr.deb")
	nfpm.Dir = r.scratch
	epoch := fmt.Sprint("SOURCE_DATE_EPOCH=", r.time.Unix())
	if _, err := run(nfpm, "ARCH="+arch, "VERSION="+r.version, epoch); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(r.scratch, "lcr.deb"))
}

// backdate gives a tree the commit's time, as nfpm copies that of folders from the disk.
func (r *release) backdate(dir string) error {
	return filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(path, r.time, r.time))
	})
}

// install writes what goes with a program in PREFIX/bin, under DESTDIR if that is set.
func (r *release) install(prefix string) error {
	tree, err := r.share()
	if err != nil {
		return err
	}
	// A desktop's PATH often lacks a prefix such as ~/.local.
	const entry = "share/applications/lcr.desktop"
	tree[entry] = bytes.Replace(tree[entry], []byte("Exec=lcr"), fmt.Appendf(nil, `Exec="%s/bin/lcr"`, prefix), 1)
	return tree.write(os.Getenv("DESTDIR") + prefix)
}

// share is the menu entry, icons, manual, completions and notices.
func (r *release) share() (files, error) {
	tree := files{}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		tree[fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/lcr.png", size)] = iconPNG(size)
	}
	root := cli.Describe(r.version)
	var bash, zsh, fish bytes.Buffer
	entry, errEntry := os.ReadFile("packaging/linux/lcr.desktop")
	licences, errLicences := notices("linux")
	err := errors.Join(errEntry, errLicences, r.manual(tree, root),
		root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh), root.GenFishCompletion(&fish, true))
	maps.Copy(tree, files{
		"share/applications/lcr.desktop":           entry,
		"share/doc/lcr/copyright":                  licences,
		"share/bash-completion/completions/lcr":    bash.Bytes(),
		"share/zsh/vendor-completions/_lcr":        zsh.Bytes(),
		"share/fish/vendor_completions.d/lcr.fish": fish.Bytes(),
	})
	return tree, err
}

// manual adds a page for a command and for each below it, in the games section.
func (r *release) manual(tree files, command *cobra.Command) error {
	var page bytes.Buffer
	command.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "6", Date: &r.time, Source: "LCR " + r.version, Manual: "Games"}
	err := doc.GenMan(command, header, &page)
	tree["share/man/man6/"+strings.ReplaceAll(command.CommandPath(), " ", "-")+".6.gz"] = gzipped(page.Bytes())
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			err = errors.Join(err, r.manual(tree, sub))
		}
	}
	return err
}
