package macos

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

// The layouts are those of xnu's cs_blobs.h and loader.h.
const (
	loadCodeSignature = 0x1d
	machHeaderSize    = 32
	pageBits          = 12

	magicSignature    = 0xfade0cc0
	magicDirectory    = 0xfade0c02
	magicRequirements = 0xfade0c01
	magicCertificates = 0xfade0b01
)

// sign replaces a program's signature, or gives it one, that also covers the
// bundle's Info.plist and its list of resources.
func sign(program, info, seal []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	le, code := binary.LittleEndian, slices.Clone(program)
	at, linkEditAt, signatureAt := machHeaderSize, 0, 0
	for _, load := range file.Loads {
		if segment, ok := load.(*macho.Segment); ok && segment.Name == "__LINKEDIT" {
			linkEditAt = at
		}
		if le.Uint32(load.Raw()) == loadCodeSignature {
			signatureAt, code = at, code[:le.Uint32(load.Raw()[8:])]
		}
		at += len(load.Raw())
	}
	if signatureAt == 0 {
		const size = 16
		signatureAt = at
		if !bytes.Equal(code[at:at+size], make([]byte, size)) {
			return nil, errors.New("the program's header has no room for a signature")
		}
		le.PutUint32(code[16:], file.Ncmd+1)
		le.PutUint32(code[20:], file.Cmdsz+size)
		le.PutUint32(code[at:], loadCodeSignature)
		le.PutUint32(code[at+4:], size)
	}
	// The header is signed too, so it must first be told the signature's size.
	code, text := pad(code, 16), file.Segment("__TEXT")
	size := len(signature(code, text, info, seal))
	le.PutUint32(code[signatureAt+8:], uint32(len(code)))
	le.PutUint32(code[signatureAt+12:], uint32(size))
	linkEditSize := len(code) + size - int(file.Segment("__LINKEDIT").Offset)
	le.PutUint64(code[linkEditAt+32:], uint64(roundUp(linkEditSize, 1<<14))) // In memory.
	le.PutUint64(code[linkEditAt+48:], uint64(linkEditSize))                 // In the file.
	return append(code, signature(code, text, info, seal)...), nil
}

// signature is a code directory, with no requirements and no certificates.
func signature(code []byte, text *macho.Segment, info, seal []byte) []byte {
	const header, slotDirectory, slotRequirements, slotCertificates = 12 + 3*8, 0, 2, 0x10000
	requirements, certificates := words(nil, magicRequirements, 12, 0), words(nil, magicCertificates, 8)
	directory := codeDirectory(code, text, seal, requirements, info)
	second := header + len(directory)
	third := second + len(requirements)
	index := words(nil, magicSignature, third+len(certificates), 3,
		slotDirectory, header, slotRequirements, second, slotCertificates, third)
	return pad(slices.Concat(index, directory, requirements, certificates), 16)
}

// codeDirectory hashes the special slots, given from the highest down, and then each page of the code.
func codeDirectory(code []byte, text *macho.Segment, special ...[]byte) []byte {
	const header, version, adHoc, hashSHA256, mainProgram = 88, 0x20400, 2, 2, 1
	body := []byte(identifier + "\x00")
	firstPage := header + len(body) + len(special)*sha256.Size
	pages := slices.Collect(slices.Chunk(code, 1<<pageBits))
	for _, part := range slices.Concat(special, pages) {
		hash := sha256.Sum256(part)
		body = append(body, hash[:]...)
	}
	d := words(nil, magicDirectory, header+len(body), version, adHoc, firstPage, header,
		len(special), len(pages), len(code))
	d = append(d, sha256.Size, hashSHA256, 0, pageBits)
	d = words(d, 0, 0, 0, 0, 0, 0) // No scatter list, team or 64-bit limit.
	d = words(d, 0, int(text.Offset), 0, int(text.Filesz), 0, mainProgram)
	return append(d, body...)
}
