package assets

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
)

// Pack shrinks a WAV file to a third, and loses nothing. Sound is smooth, so each 16-bit value is stored
// as its distance from the line through the two before it, and those small numbers are gzipped.
func Pack(wav []byte) []byte {
	var distances []byte
	var last, before int16
	for i := 0; i < len(wav); i += 2 {
		value := int16(binary.LittleEndian.Uint16(wav[i:]))
		distances = binary.AppendVarint(distances, int64(value-(2*last-before)))
		last, before = value, last
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, _ = zip.Write(distances) // A buffer takes anything.
	_ = zip.Close()
	return packed.Bytes()
}

// unpack gives back the WAV file that was embedded under a name.
func unpack(name string) ([]byte, error) {
	file, err := sounds.Open(name + ".packed")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	zip, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	var wav []byte
	var last, before int16
	for distances := bufio.NewReader(zip); ; {
		distance, err := binary.ReadVarint(distances)
		if errors.Is(err, io.EOF) {
			return wav, nil
		}
		if err != nil {
			return nil, err
		}
		last, before = 2*last-before+int16(distance), last
		wav = binary.LittleEndian.AppendUint16(wav, uint16(last))
	}
}
