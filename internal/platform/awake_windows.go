package platform

import (
	"context"
	"runtime"

	"golang.org/x/sys/windows"
)

// stayAwake keeps the display and the computer awake until ctx ends. The request belongs to
// a thread, and needs its own: the engine clears the main thread's on leaving full screen.
func stayAwake(ctx context.Context) {
	const continuous, systemRequired, displayRequired = 0x80000000, 0x1, 0x2
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setState := windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
	_, _, _ = setState.Call(continuous | systemRequired | displayRequired)
	<-ctx.Done()
	_, _, _ = setState.Call(continuous)
}
