//go:build !windows

package platform

import "image"

// WindowRoom is empty, as only Windows leaves it to a program to keep clear of the taskbar.
func WindowRoom(float64) image.Rectangle { return image.Rectangle{} }
