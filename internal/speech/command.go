//go:build !windows

package speech

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os/exec"
	"strings"
	"syscall"
)

// maxOutput is nearly a minute of speech, in bytes.
const maxOutput = 2 << 20

// run gives a program some text on its standard input, and returns what it writes.
// The end of the context ends the program, and any that it has started.
func run(ctx context.Context, input, program string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin, cmd.SysProcAttr = strings.NewReader(input), ownGroup()
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	output, err := io.ReadAll(io.LimitReader(pipe, maxOutput))
	return output, errors.Join(err, cmd.Wait())
}

var errFormat = errors.New("the voice wrote no WAV file of 16-bit mono")

// readWAV takes a data chunk of any stated size, as a program that writes to a pipe cannot know it.
func readWAV(file []byte) (Sound, error) {
	const fileHeader, chunkHeader, formatSize, leastRate, mostRate = 12, 8, 16, 8000, 96000
	if len(file) < fileHeader || string(file[8:fileHeader]) != "WAVE" {
		return Sound{}, errFormat
	}
	order, rate := binary.LittleEndian, 0
	for rest := file[fileHeader:]; len(rest) >= chunkHeader; {
		name, size := string(rest[:4]), int(order.Uint32(rest[4:]))
		rest = rest[chunkHeader:]
		body := rest[:min(size, len(rest))]
		switch {
		case name == "fmt " && len(body) >= formatSize:
			if channels, bits := order.Uint16(body[2:]), order.Uint16(body[14:]); channels == 1 && bits == 16 {
				rate = int(order.Uint32(body[4:]))
			}
		case name == "data" && rate >= leastRate && rate <= mostRate:
			return Sound{body, rate}, nil
		}
		rest = rest[min(size+size%2, len(rest)):]
	}
	return Sound{}, errFormat
}
