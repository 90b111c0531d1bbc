//go:build dist

package check

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"io/fs"
	"slices"
	"testing"
)

func TestMacBundle(t *testing.T) {
	contents := must(fs.Sub(unzip(t, "*-macos.zip"), "LCR.app/Contents"))(t)
	read := func(name string) []byte { return must(fs.ReadFile(contents, name))(t) }
	info, seal, program := read("Info.plist"), read("_CodeSignature/CodeResources"), read("MacOS/lcr")
	for _, plist := range [][]byte{info, seal} {
		if err := xml.Unmarshal(plist, new(struct{})); err != nil {
			t.Error(err)
		}
	}
	wantAll(t, "Info.plist", string(info),
		"CFBundleExecutable</key><string>lcr<", "LCR.icns", "APPL", "NSHighResolutionCapable")
	wantNotices(t, read("Resources/NOTICES.txt"))
	wantIcon(t, read("Resources/LCR.icns"))
	for _, entry := range must(fs.ReadDir(contents, "Resources"))(t) {
		hash := sha256.Sum256(read("Resources/" + entry.Name()))
		encoded := base64.StdEncoding.EncodeToString(hash[:])
		wantAll(t, "the seal", string(seal), entry.Name()+"</key><dict><key>hash2</key><data>"+encoded)
	}
	if mode := must(fs.Stat(contents, "MacOS/lcr"))(t).Mode(); mode&0o111 != 0o111 {
		t.Errorf("the program's mode is %v", mode)
	}
	var processors []macho.Cpu
	for _, arch := range must(macho.NewFatFile(bytes.NewReader(program)))(t).Arches {
		processors = append(processors, arch.Cpu)
		wantSignature(t, arch.File, program[arch.Offset:][:arch.Size], map[int][]byte{-1: info, -3: seal})
	}
	if !slices.Equal(processors, []macho.Cpu{macho.CpuAmd64, macho.CpuArm64}) {
		t.Errorf("the program is for %v", processors)
	}
}

func word(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }

func wantIcon(t *testing.T, icns []byte) {
	t.Helper()
	if string(icns[:4]) != "icns" || word(icns, 4) != len(icns) {
		t.Fatalf("the icon starts with %q", icns[:8])
	}
	sizes := map[string]int{}
	for rest := icns[8:]; len(rest) > 0; rest = rest[word(rest, 4):] {
		sizes[string(rest[:4])] = must(png.Decode(bytes.NewReader(rest[8:word(rest, 4)])))(t).Bounds().Dx()
	}
	if sizes["ic11"] != 32 || sizes["ic07"] != 128 || sizes["ic10"] != 1024 {
		t.Errorf("the icon's sizes are %v", sizes)
	}
}

// wantSignature hashes every page and sealed file again, as the system does.
func wantSignature(t *testing.T, file *macho.File, program []byte, slots map[int][]byte) {
	t.Helper()
	i := slices.IndexFunc(file.Loads, func(l macho.Load) bool { return file.ByteOrder.Uint32(l.Raw()) == 0x1d })
	if i < 0 {
		t.Fatalf("%v has no signature", file.Cpu)
	}
	start := int(file.ByteOrder.Uint32(file.Loads[i].Raw()[8:]))
	size := int(file.ByteOrder.Uint32(file.Loads[i].Raw()[12:]))
	linkEdit := file.Segment("__LINKEDIT")
	if start+size != len(program) || int(linkEdit.Offset+linkEdit.Filesz) != len(program) {
		t.Errorf("%v: the signature and its segment must end the file", file.Cpu)
	}
	signature := program[start:]
	directory := signature[word(signature, 16):]
	adHoc := word(signature, 0) == 0xfade0cc0 && word(directory, 0) == 0xfade0c02 && word(directory, 12) == 2
	if !adHoc || word(directory, 32) != start {
		t.Fatalf("%v: not an ad hoc signature of the whole program", file.Cpu)
	}
	slots[-2] = signature[word(signature, 24):][:12]
	for page, data := range slices.Collect(slices.Chunk(program[:start], 1<<directory[39])) {
		slots[page] = data
	}
	if len(slots) != word(directory, 24)+word(directory, 28) {
		t.Fatalf("%v: the signature has the wrong number of hashes", file.Cpu)
	}
	for slot, data := range slots {
		if hash := sha256.Sum256(data); !bytes.HasPrefix(directory[word(directory, 16)+slot*sha256.Size:], hash[:]) {
			t.Fatalf("%v: hash %d is wrong", file.Cpu, slot)
		}
	}
}
