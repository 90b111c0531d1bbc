package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
)

func serveCommand(launch *settings.Launch) *cobra.Command {
	config := server.Config{Addr: "127.0.0.1:7777", Lobby: lobby.Defaults()}
	var themeName string
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run a server for phones and other computers",
		Long: "Run a server for all three games, with no display or set-up, until it is interrupted.\n" +
			"Only this computer can join unless --addr says otherwise.",
		Example: "  lcr serve\n  lcr serve --addr :7777 --piece-interval 2.5s",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			config.DataDir, config.Dice = launch.DataDir, launch.Seed
			config.Log = slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
			opened, err := theme.Open(themeName)
			if err != nil {
				return failed(err)
			}
			config.Theme = opened
			return failed(serve(command, config))
		},
	}
	addListenFlag(command, "addr", "listen on `HOST:PORT`; with no host, on every network", &config.Addr, func() {})
	command.Flags().Func("public-url", "the `URL` of your own tunnel or proxy", func(text string) error {
		link, ok := settings.ParsePublicLink(text)
		if !ok || link == "" {
			return errors.New("expected a link such as https://games.example.org")
		}
		config.PublicLink = link
		return nil
	})
	for _, field := range lobby.Fields() {
		usage := fmt.Sprintf("%s (%s; default %s)", strings.TrimSuffix(field.Usage, "."), field.Range, field.Default)
		set := func(text string) error { return field.Set(&config.Lobby, text) }
		command.Flags().Func(field.Flag, strings.ToLower(usage), set)
	}
	command.Flags().StringVar(&themeName, "theme", theme.Default,
		"give players Lotto in `THEME`: numbers, symbols or a folder")
	addSeedFlag(command, launch)
	return command
}

func serve(command *cobra.Command, config server.Config) error {
	// Signals are caught before the address is logged, as a supervisor may act on that line.
	interrupted, release := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer release()
	server.TuneCollector()
	running, err := server.Start(config)
	if err != nil {
		return err
	}
	if addresses := running.Addresses(); len(addresses) == 0 {
		config.Log.Warn("this computer is on no network")
	} else if running.Addr().IP.IsUnspecified() {
		config.Log.Info("players can join", "at", strings.Join(addresses, " "))
	}
	if config.PublicLink != "" {
		config.Log.Info("players far away can join", "at", config.PublicLink+"/")
	}
	<-interrupted.Done()
	running.Close()
	return nil
}

// addListenFlag takes the default from what addr holds.
func addListenFlag(command *cobra.Command, name, usage string, addr *string, given func()) {
	command.Flags().Func(name, fmt.Sprintf("%s (default %s)", usage, *addr), func(text string) error {
		given()
		*addr = strings.TrimSpace(text)
		_, port, err := net.SplitHostPort(*addr)
		if err != nil {
			return errors.New("expected HOST:PORT or :PORT, such as :7777")
		}
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return errors.New("expected a port from 0 to 65535")
		}
		return nil
	})
}
