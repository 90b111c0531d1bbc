//go:build dist

package check

import (
	"bytes"
	"debug/pe"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestWindowsPrograms(t *testing.T) {
	machines := map[string]uint16{"amd64": pe.IMAGE_FILE_MACHINE_AMD64, "arm64": pe.IMAGE_FILE_MACHINE_ARM64}
	subsystems := map[string]uint16{
		"LCR.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, "lcr-cli.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
	}
	for arch, machine := range machines {
		archive := unzip(t, "*-windows-"+arch+".zip")
		wantNotices(t, must(fs.ReadFile(archive, "NOTICES.txt"))(t))
		for name, subsystem := range subsystems {
			program := must(fs.ReadFile(archive, name))(t)
			file := must(pe.NewFile(bytes.NewReader(program)))(t)
			if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem || file.Machine != machine {
				t.Errorf("%s for %s has subsystem %d and machine %#x", name, arch, got, file.Machine)
			}
			wantResources(t, name, program)
		}
	}
}

func wantResources(t *testing.T, name string, program []byte) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), program, 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, dir, os.Getenv("WINRES"), "extract", "--dir", "out", name)
	listing := must(os.ReadFile(dir + "/out/winres.json"))(t)
	wantAll(t, name+"'s resources", string(listing), `"per monitor v2"`, `"OriginalFilename": "`+name, version(t))
	icon := must(os.ReadFile(dir + "/out/APP_0000.ico"))(t)
	if sizes := icon[4]; sizes != 6 {
		t.Errorf("%s has %d sizes of icon", name, sizes)
	}
	if largest := must(png.Decode(bytes.NewReader(icon[6+6*16:])))(t); largest.Bounds().Dx() != 256 {
		t.Errorf("%s's first icon is %v", name, largest.Bounds())
	}
}
