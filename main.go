// Command lcr is the dice game Left, Center, Right. With no arguments it opens
// its window.
package main

import (
	"os"
	"runtime/debug"

	"lcr/game"
	"lcr/internal/command/cli"
	"lcr/internal/files/settings"
	"lcr/internal/platform"
)

// version is set by the linker: -ldflags "-X main.version=1.2.3".
var version string

func main() {
	os.Exit(run(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

func run(args []string, streams cli.Streams) (exitCode int) {
	platform.ReturnToStartDir()
	if platform.HelpIfAsked(buildVersion()) {
		return 0
	}
	cli.AllowDoubleClick()
	return cli.Run(args, streams, buildVersion(), openWindow)
}

// openWindow runs the window, and sees that a failure or a crash is not lost.
func openWindow(launch settings.Launch) error {
	reporter := platform.Reporter{Dir: launch.DataDir, Version: launch.Version, Language: launch.Language}
	reporter.WatchForCrash()
	err := game.Run(launch)
	if err != nil {
		reporter.Failed(err)
	}
	return err
}

// buildVersion falls back on what the Go tool noted about the source.
func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
