package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// resources is go-winres's input. It takes the file's name, the version's numbers and the version.
const resources = `{
  "RT_GROUP_ICON": {"APP": {"0000": ["256.png", "64.png", "48.png", "32.png", "24.png", "16.png"]}},
  "RT_MANIFEST": {"#1": {"0409": {
    "minimum-os": "win10", "execution-level": "as invoker", "dpi-awareness": "per monitor v2",
    "long-path-aware": true, "use-common-controls-v6": true}}},
  "RT_VERSION": {"#1": {"0000": {
    "fixed": {"file_version": %[2]q, "product_version": %[2]q},
    "info": {"0409": {"ProductName": "LCR", "FileDescription": "LCR", "OriginalFilename": %[1]q,
      "FileVersion": %[3]q, "ProductVersion": %[3]q}}}}}
}`

func (r *release) windowsAMD64(packages files) error { return r.windows(packages, "amd64") }

func (r *release) windowsARM64(packages files) error { return r.windows(packages, "arm64") }

func (r *release) windows(packages files, arch string) (err error) {
	tree := files{}
	tree["NOTICES.txt"], err = notices("windows")
	if err != nil {
		return err
	}
	// A program has a console or has none, so the subcommands need a twin.
	for name, linkerFlags := range map[string]string{"LCR.exe": "-H windowsgui", "lcr-cli.exe": ""} {
		tree[name], err = r.exe(name, arch, linkerFlags)
		if err != nil {
			return err
		}
	}
	packages[fmt.Sprintf("lcr-%s-windows-%s.zip", r.version, arch)], err = tree.zip(r.time)
	return err
}

// exe builds a program with its icon, version and manifest.
func (r *release) exe(name, arch, linkerFlags string) ([]byte, error) {
	inputs := files{"winres.json": fmt.Appendf(nil, resources, name, r.number(), r.version)}
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		inputs[fmt.Sprint(size, ".png")] = iconPNG(size)
	}
	if err := inputs.write(r.scratch); err != nil {
		return nil, err
	}
	// The linker takes resources only from the main package's folder.
	defer os.Remove("rsrc_windows_" + arch + ".syso")
	winres := exec.Command(r.winres, "make", "--in", filepath.Join(r.scratch, "winres.json"), "--arch", arch)
	if _, err := run(winres); err != nil {
		return nil, err
	}
	return r.build("windows", arch, linkerFlags)
}
