package cli

import "runtime/debug"

// VersionOf is the version that the Go tool noted in a build, or else the commit. The build may be nil.
func VersionOf(build *debug.BuildInfo) string {
	const unknown, commitDigits = "(devel)", 12
	if build == nil {
		return unknown
	}
	if build.Main.Version != "" && build.Main.Version != unknown {
		return build.Main.Version
	}
	noted := map[string]string{}
	for _, setting := range build.Settings {
		noted[setting.Key] = setting.Value
	}
	commit := noted["vcs.revision"]
	if commit == "" {
		return unknown
	}
	version := "devel+" + commit[:min(len(commit), commitDigits)]
	if noted["vcs.modified"] == "true" {
		version += ".dirty"
	}
	return version
}
