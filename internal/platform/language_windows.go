package platform

import "golang.org/x/sys/windows"

// preferredLanguages are the display languages. go-locale would give the region's format of dates and numbers.
func preferredLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
