// Command dist builds the packages of every system, on Linux. It is run from
// the repository's root by make dist, make install and make test-systems.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// maxBinary is the most that a program may weigh, in bytes.
const maxBinary = 40_000_000

// release is one run's settings. Nothing in a package depends on anything
// else, so two builds of a commit are the same.
type release struct {
	version      string
	time         time.Time
	out, scratch string
	nfpm, winres string
}

func main() {
	var r release
	flag.StringVar(&r.version, "version", "0.0.0", "as scripts/version.sh prints it")
	flag.StringVar(&r.out, "out", "dist", "the folder for the packages")
	flag.StringVar(&r.nfpm, "nfpm", "nfpm", "the path of nfpm")
	flag.StringVar(&r.winres, "winres", "go-winres", "the path of go-winres")
	share := flag.String("share", "", "only write the menu entry, icons and manual under this prefix")
	onlyWindows := flag.Bool("only-windows", false, "only build the package for Windows on amd64")
	flag.Parse()
	r.time = commitTime()
	var err error
	switch {
	case *share != "":
		err = r.install(*share)
	case *onlyWindows:
		err = r.pack(r.windowsAMD64)
	default:
		err = r.pack(r.linux, r.windowsAMD64, r.windowsARM64, r.macOS)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

// commitTime stands in for the clock. Outside git it is the earliest that a zip can hold.
func commitTime() time.Time {
	out, _ := exec.Command("git", "log", "-1", "--format=%ct").Output()
	seconds, _ := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return time.Unix(max(seconds, 315532800), 0).UTC()
}

// pack writes the packages of some systems, and their checksums.
func (r *release) pack(systems ...func(packages files) error) (err error) {
	r.scratch, err = os.MkdirTemp("", "lcr-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(r.scratch)
	packages := files{}
	for _, system := range systems {
		if err := system(packages); err != nil {
			return err
		}
	}
	var sums strings.Builder
	for name, data := range packages.sorted() {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	packages["SHA256SUMS"] = []byte(sums.String())
	fmt.Print(sums.String())
	return packages.write(r.out)
}

// build compiles the program for a system.
func (r *release) build(goos, arch, linkerFlags string) ([]byte, error) {
	fmt.Printf("building %s/%s %s\n", goos, arch, linkerFlags)
	path := filepath.Join(r.scratch, "program")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", path,
		"-ldflags", "-s -w -X main.version="+r.version+" "+linkerFlags, ".")
	if _, err := run(build, "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+arch, "GOAMD64=v1", "GOARM64=v8.0"); err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if len(program) > maxBinary {
		return nil, fmt.Errorf("the %s/%s program has %d bytes; the limit is %d", goos, arch, len(program), maxBinary)
	}
	return program, err
}

func run(cmd *exec.Cmd, env ...string) (string, error) {
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return string(out), nil
}

// number is the version's three numbers, for systems that take nothing more.
func (r *release) number() string {
	return strings.FieldsFunc(r.version, func(c rune) bool { return c == '+' || c == '-' })[0]
}
