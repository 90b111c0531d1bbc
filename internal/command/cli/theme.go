package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"lcr/internal/files/theme"
)

func themeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "theme",
		Short: "Make your own pictures for Lotto",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("theme needs a command: export") },
	}
	command.AddCommand(exportCommand())
	return command
}

func exportCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:     "export DIR",
		Short:   "Write a theme's pictures into a folder, to edit",
		Long:    "Write a theme's pictures into a folder as PNG files, to edit. No file is ever overwritten.",
		Example: "  lcr theme export my-theme --theme symbols\n  lcr --game lotto --theme my-theme",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export takes one DIR")
			}
			if name != theme.Default && name != theme.Symbols {
				return fmt.Errorf("--theme must be %s or %s, not %q", theme.Default, theme.Symbols, name)
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			t, err := theme.Open(name)
			if err == nil {
				err = t.Export(args[0])
			}
			if err == nil {
				folder := printable(args[0])
				_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %d pictures to %s\n", len(theme.Files()), folder)
			}
			return failed(err)
		},
	}
	command.Flags().StringVar(&name, "theme", theme.Default,
		"the `NAME` of the theme to start from: numbers or symbols")
	return command
}
