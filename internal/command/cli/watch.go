package cli

import (
	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
)

func watchCommand(launch *settings.Launch, openWindow func(settings.Launch) error) *cobra.Command {
	command := &cobra.Command{
		Use:     "watch FILE",
		Short:   "Watch a recorded game in the window",
		Long:    "Watch a recorded game in the window. A FILE of - is standard input.",
		Example: "  lcr watch game.json --speed fast",
		Args:    oneFile,
		RunE: func(command *cobra.Command, args []string) error {
			t, err := load(args[0], command.InOrStdin())
			if err != nil {
				return failed(err)
			}
			launch.Watch = new(t.Record())
			return failed(openWindow(*launch))
		},
	}
	addSettingFlags(command, launch, settings.Showing)
	return command
}
