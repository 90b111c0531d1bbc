// Package cli is the command line: flags, subcommands and exit codes.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/text/lang"
)

// The exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Streams are the standard streams of a run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// failure is an error in the work itself. Any other error is wrong usage, as
// cobra marks none of its own.
type failure struct{ error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// AllowDoubleClick must come before Run, or cobra refuses to start from a double click on Windows.
func AllowDoubleClick() { cobra.MousetrapHelpText = "" }

// Run carries out a command line, given without the program's name, and returns
// the exit code. With no subcommand it calls openWindow.
func Run(args []string, streams Streams, version string, openWindow func(settings.Launch) error) int {
	launch := &settings.Launch{Version: version}
	root := rootCommand(launch, openWindow)
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra reads os.Args.
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.Err)
	command, err := root.ExecuteC()
	if err == nil {
		return exitOK
	}
	message, code := printable(lang.Plain(strings.TrimSpace(explain(err, launch.Language)))), exitFailure
	if _, ok := errors.AsType[failure](err); !ok {
		message += "\n" + launch.Language.Say("Run '%s --help' for usage.", command.CommandPath())
		code = exitUsage
	}
	_, _ = fmt.Fprintln(streams.Err, "lcr:", message) // There is nowhere left to report to.
	return code
}

// explain words an error, and each of several that were joined.
func explain(err error, l lang.Language) string {
	switch e := err.(type) { //nolint:errorlint // Only the outermost error has the whole of the words.
	case failure:
		return explain(e.error, l)
	case lang.Wordable:
		return e.In(l)
	case joined:
		var lines []string
		for _, each := range e.Unwrap() {
			lines = append(lines, explain(each, l))
		}
		return strings.Join(lines, "\n")
	default:
		return err.Error()
	}
}

// joined is what errors.Join makes.
type joined interface{ Unwrap() []error }

// Describe is the tree of commands, for making the manual and the completions.
func Describe(version string) *cobra.Command {
	return rootCommand(&settings.Launch{Version: version}, nil)
}

func rootCommand(launch *settings.Launch, openWindow func(settings.Launch) error) *cobra.Command {
	root := &cobra.Command{
		Use:   "lcr",
		Short: "Left, Center, Right and other parlour games",
		Long: "Left, Center, Right: the dice game for 3 to 20 players. Also Flying Chess and Lotto.\n\n" +
			"With no command, lcr opens its window. Of the commands, only watch needs a display.",
		Example: "  lcr\n  lcr --seed 7 --speed fast --mute\n  lcr --game flying-chess\n" +
			"  lcr --join 192.168.1.20:7777 --name Ada\n  lcr play lcr --players Ada,Ben --bots 1\n  lcr replay game.json",
		Version: launch.Version,
		RunE:    func(*cobra.Command, []string) error { return failed(openWindow(*launch)) },

		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetVersionTemplate("lcr {{.Version}}\n")
	root.SetFlagErrorFunc(plainSwitchError)
	addLaunchFlags(root, launch)
	addOnlineFlags(root, launch)
	root.AddCommand(playCommand(launch), replayCommand(launch), watchCommand(launch, openWindow),
		statsCommand(launch), oddsCommand(launch), serveCommand(launch), themeCommand())
	refuseUnknownHelp(root)
	return root
}

// refuseUnknownHelp makes "lcr help nonsense" wrong usage; cobra would exit 0.
func refuseUnknownHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, topic []string) error {
			_, _, err := root.Find(topic)
			return err
		}
	}
}

// printable spells out control codes, which a file's name or an argument could
// otherwise send to the terminal.
func printable(message string) string {
	var safe strings.Builder
	for _, r := range message {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
