package platform

import (
	"image"
	"math"
	"unsafe"

	"golang.org/x/sys/windows"
)

// monitorInfo is Windows' MONITORINFO.
type monitorInfo struct {
	size          uint32
	monitor, work windows.Rect
	_             uint32
}

// WindowRoom is where a new window's contents may lie, so that its title bar and borders too keep clear
// of the taskbar. It is in the engine's units, from the corner of the monitor with the mouse on it,
// which is where the engine opens the window. It is empty if Windows does not say.
func WindowRoom(scale float64) image.Rectangle {
	const nearestMonitor, ordinaryWindow, unscaledDPI = 2, 0x00CF0000, 96
	user32 := windows.NewLazySystemDLL("user32.dll")
	frameOf := user32.NewProc("AdjustWindowRectExForDpi")
	if frameOf.Find() != nil { // It came with Windows 10's version 1607.
		return image.Rectangle{}
	}
	var mouse struct{ x, y int32 }
	_, _, _ = user32.NewProc("GetCursorPos").Call(uintptr(unsafe.Pointer(&mouse))) // Else 0, 0: the main monitor.
	spot := windows.Rect{Left: mouse.x, Top: mouse.y, Right: mouse.x + 1, Bottom: mouse.y + 1}
	monitor, _, _ := user32.NewProc("MonitorFromRect").Call(uintptr(unsafe.Pointer(&spot)), nearestMonitor)
	info := monitorInfo{size: uint32(unsafe.Sizeof(monitorInfo{}))}
	if ok, _, _ := user32.NewProc("GetMonitorInfoW").Call(monitor, uintptr(unsafe.Pointer(&info))); ok == 0 {
		return image.Rectangle{}
	}
	var frame windows.Rect
	dpi := uintptr(math.Round(unscaledDPI * scale))
	_, _, _ = frameOf.Call(uintptr(unsafe.Pointer(&frame)), ordinaryWindow, 0, 0, dpi)
	return roomIn(rectangle(info.monitor), rectangle(info.work), rectangle(frame), scale)
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}
