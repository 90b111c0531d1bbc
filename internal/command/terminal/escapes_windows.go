package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes has the console obey escape codes. One from before Windows 10 refuses.
func enableEscapes(file *os.File) (restore func(), err error) {
	console := windows.Handle(file.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return nil, err
	}
	err = windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(console, mode) }, err
}
