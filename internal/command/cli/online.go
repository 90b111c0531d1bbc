package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/text/names"
)

func addOnlineFlags(root *cobra.Command, launch *settings.Launch) {
	flags := root.Flags()
	flags.Func("join", "join the host at `HOST:PORT`", func(text string) error {
		launch.Join = strings.TrimSpace(text)
		_, err := client.ParseAddress(text)
		return err
	})
	flags.Func("name", "your `NAME` when you host, join or play Lotto", func(text string) error {
		launch.Name = names.Clean(text)
		if launch.Name == "" || names.Length(launch.Name) > names.Max {
			return fmt.Errorf("expected a name of 1 to %d characters", names.Max)
		}
		return nil
	})
	launch.Listen, launch.OrNextPort = ":7777", true
	addListenFlag(root, "listen", "when you host, listen on `HOST:PORT`", &launch.Listen, func() { launch.OrNextPort = false })
}
