package platform

import "golang.org/x/sys/windows"

// showMessage shows an error box, and returns when it is closed.
func showMessage(text string) {
	message, err := windows.UTF16PtrFromString(text)
	if err != nil {
		return
	}
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("LCR"), style)
}
