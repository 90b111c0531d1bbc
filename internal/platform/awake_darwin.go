package platform

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// stayAwake keeps the display (-d) and the Mac (-i) awake until ctx or this process (-w) ends.
func stayAwake(ctx context.Context) {
	_ = exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid())).Run()
}
