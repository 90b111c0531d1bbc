// Package macos makes a signed, universal app bundle without a Mac.
//
// The signature is ad hoc: it names nobody, but it seals the whole bundle. Go's
// linker signs only the arm64 program and not the files round it, and macOS
// calls a downloaded app like that damaged, with no way to open it anyway.
package macos

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
)

const (
	identifier = "games.lcr.LCR"
	plistHead  = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
`
	infoPlist = plistHead + `<dict>
	<key>CFBundleDevelopmentRegion</key><string>en</string>
	<key>CFBundleExecutable</key><string>lcr</string>
	<key>CFBundleIconFile</key><string>LCR.icns</string>
	<key>CFBundleIdentifier</key><string>` + identifier + `</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleName</key><string>LCR</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.dice-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>To play with phones and computers on your network.</string>
</dict>
</plist>
`
	// The rules say that every file is sealed, but for those the signature covers itself.
	codeResources = plistHead + `<dict>
	<key>files</key><dict/>
	<key>files2</key><dict>
%s	</dict>
	<key>rules</key><dict><key>^Resources/</key><true/></dict>
	<key>rules2</key><dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^MacOS/</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
	</dict>
</dict>
</plist>
`
)

// Bundle gives the files of LCR.app by their paths, with one program for each processor.
func Bundle(
	version string, iconPNG func(size int) []byte, notices []byte, programs ...[]byte,
) (map[string][]byte, error) {
	const contents = "LCR.app/Contents/"
	resources := map[string][]byte{"Resources/LCR.icns": icns(iconPNG), "Resources/NOTICES.txt": notices}
	bundle, hashes := map[string][]byte{}, ""
	for _, name := range slices.Sorted(maps.Keys(resources)) {
		bundle[contents+name] = resources[name]
		hash := sha256.Sum256(resources[name])
		hashes += fmt.Sprintf("\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n",
			name, base64.StdEncoding.EncodeToString(hash[:]))
	}
	info, seal := fmt.Appendf(nil, infoPlist, version), fmt.Appendf(nil, codeResources, hashes)
	signed := make([][]byte, len(programs))
	for i, program := range programs {
		var err error
		signed[i], err = sign(program, info, seal)
		if err != nil {
			return nil, err
		}
	}
	bundle[contents+"Info.plist"], bundle[contents+"_CodeSignature/CodeResources"] = info, seal
	bundle[contents+"MacOS/lcr"] = universal(signed)
	return bundle, nil
}

// icns holds a PNG for each size. macOS scales down for 16 and 32 pixels, whose
// own entries not every version reads as PNG.
func icns(iconPNG func(size int) []byte) []byte {
	chunk := func(kind string, data []byte) []byte { return append(words([]byte(kind), 8+len(data)), data...) }
	var entries []byte
	for _, e := range []struct {
		kind string
		size int
	}{
		{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic13", 256},
		{"ic08", 256}, {"ic14", 512}, {"ic09", 512}, {"ic10", 1024},
	} {
		entries = append(entries, chunk(e.kind, iconPNG(e.size))...)
	}
	return chunk("icns", entries)
}

// universal joins programs for several processors into one file, as lipo does.
func universal(programs [][]byte) []byte {
	const magic, alignBits = 0xcafebabe, 14
	header, file := words(nil, magic, len(programs)), []byte{0}
	for _, p := range programs {
		file = pad(file, 1<<alignBits)
		cpu, subtype := binary.LittleEndian.Uint32(p[4:]), binary.LittleEndian.Uint32(p[8:])
		header = words(header, int(cpu), int(subtype), len(file), len(p), alignBits)
		file = append(file, p...)
	}
	copy(file, header)
	return file
}

// words appends big-endian 32-bit numbers.
func words(to []byte, numbers ...int) []byte {
	for _, n := range numbers {
		to = binary.BigEndian.AppendUint32(to, uint32(n))
	}
	return to
}

func pad(data []byte, multiple int) []byte {
	return append(data, make([]byte, roundUp(len(data), multiple)-len(data))...)
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }
