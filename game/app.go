package game

import (
	"cmp"
	"fmt"
	"image"

	"lcr/audio"
	"lcr/game/book"
	"lcr/game/connect"
	"lcr/game/flyinggame"
	"lcr/game/lcrgame"
	"lcr/game/lottogame"
	"lcr/game/play"
	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/home"
	"lcr/internal/play/record"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/speech"
)

// App is all of the window that needs no display: its screens, and the party that it plays at.
type App struct {
	Stage *stage.Stage
	// Party is the scene of the window's own party, and Home runs that party.
	Party     *room.Room
	Home      *home.Home
	Connector *connect.Connector

	launch settings.Launch
	boards play.Boards
}

// NewApp reads the user's preferences. Any goroutine may call wake, which asks for a frame.
func NewApp(launch settings.Launch, wake func()) (*App, error) {
	jobs, notices := stage.NewJobs(wake), new(stage.Notices)
	files := stage.OpenFiles(launch.DataDir, jobs, notices)
	preferences := stage.LoadPreferences(files, launch)
	stored := preferences.Settings
	themes, err := stage.LoadThemes(launch, stored.Theme, notices)
	if err != nil {
		return nil, err
	}
	s := &stage.Stage{
		Identity:    stage.Identity{Name: cmp.Or(launch.Name, stored.Online.Name), Address: stored.Online.Address},
		Preferences: preferences, Themes: themes, Files: files, Notices: notices, Jobs: jobs, Sound: audio.New(),
	}
	s.Voice = speech.NewVoice(speech.System, s.Sound, wake)
	a := &App{Stage: s, launch: launch, boards: play.Boards{}}
	a.Connector = &connect.Connector{
		Window: &room.Window{Games: room.Games{}}, Listen: launch.Listen, OrNextPort: launch.OrNextPort,
		DataDir: launch.DataDir, Seed: launch.Seed,
	}
	for _, game := range []room.Game{
		lcrgame.New(stored.Setups[lcr.ID].Options),
		flyinggame.New(),
		lottogame.New(stored.Lotto, a.Connector),
	} {
		a.Connector.Window.Games[game.ID], a.boards[game.ID] = game, game.NewBoard
		s.Kits = append(s.Kits, game.Kit)
	}
	return a, nil
}

// Open loads the fonts and the party, and goes to the screen that the command line asked for.
// The party's home is opened with the given files and listener, which are the system's if they are left out.
func (a *App) Open(config home.Config) error {
	s := a.Stage
	picture, err := canvas.New(s.Jobs.Wake)
	if err != nil {
		return fmt.Errorf("loading the fonts: %w", err)
	}
	s.UI = ui.New(picture, s.Play)
	picture.AwaitFont(s.WantedLanguage().Name())
	s.FollowLanguage()

	a.openParty(config)
	if watched := a.launch.Watch; watched != nil {
		results.Watch(s, a.boards, "The record", func() (record.Record, error) { return *watched, nil })
	}
	if a.launch.Join != "" {
		a.Connector.Join(s, a.launch.Join)
	}
	return nil
}

func (a *App) openParty(config home.Config) {
	s, first := a.Stage, a.Stage.Kit(a.launch.Game)
	config.Dir, config.Seed, config.Wake = a.launch.DataDir, a.launch.Seed, s.Jobs.Wake
	config.Language, config.Theme = cmp.Or(s.Language, s.WantedLanguage()), s.Theme
	config.Game, config.OrNextPort = first.ID, a.launch.OrNextPort
	config.Options, _ = first.Chosen() // A form starts with options that are allowed.
	config.Pace = s.Settings.Lotto.Pace
	a.Home = home.Open(config)
	a.Connector.Window.Home = a.Home
	a.Party = room.NewOwn(a.Connector.Window, room.Own{
		Listen:  a.launch.Listen,
		LeftOff: cmp.Or(a.launch.Game, s.Store.LatestSave()),
		Join:    a.Connector.OpenJoin,
		History: func(s *stage.Stage) { results.OpenHistory(s, a.boards, a.Home.Reload) },
		Book:    book.Open,
	})
	s.Scene, a.Connector.Back = a.Party, a.Party
	a.Party.Poll(s, 0)
}

// Frame makes a frame. After a press it makes it again, without time or
// input, until the picture shows what the press did.
func (a *App) Frame(size image.Point, in ui.Input) {
	s := a.Stage
	s.Jobs.Collect()
	s.Voice.Update(s.Now)
	acted := in.Acted() || s.Closing
	for range 3 {
		before := s.FrontLayer()
		a.draw(size, in)
		if !acted && s.FrontLayer() == before {
			break
		}
		acted = false
		s.Seconds, in = 0, ui.Input{Mouse: in.Mouse, Held: in.Held}
	}
}

func (a *App) draw(size image.Point, in ui.Input) {
	s := a.Stage
	s.LargeText, s.Unguarded = s.Settings.LargeText, s.Instant()
	s.Begin(size, in)
	s.FollowLanguage()
	s.Sound.Music(cue.NoMusic) // Unless the scene asks for some.
	a.shortcuts()
	shown := s.Scene
	shown.Frame(s)
	if shown != a.Party { // The party goes on behind any other screen.
		a.Party.Poll(s, s.Seconds)
		a.Party.Questions(s)
	}
	s.SettingsDialog()
	s.LanguageDialog()
	s.DrawNotice(s.Canvas, s.Seconds)
	s.End()
	a.quit()
}

// shortcuts are the keys that work on every screen.
func (a *App) shortcuts() {
	s := a.Stage
	if s.TakeAnywhere(ui.Mute) {
		s.ToggleMute()
	}
	if s.TakeAnywhere(ui.FullScreen) {
		s.Settings.FullScreen = !s.Settings.FullScreen
		s.Remember()
	}
}

// quit passes a wish to quit to the room on show, and from there to the own party.
func (a *App) quit() {
	s := a.Stage
	for s.Closing {
		s.Closing = false
		s.CloseSettings()
		shown, inRoom := s.Scene.(*room.Room)
		if !inRoom {
			shown = a.Party
		}
		shown.Quit(s)
	}
}

// Close leaves any other lobby, and has the own party take a break.
func (a *App) Close() {
	a.Stage.Show(nil)
	a.closeFiles()
}

func (a *App) closeFiles() {
	a.Stage.Voice.Close()
	a.Stage.Jobs.Wait()
	if a.Home != nil {
		a.Home.Close()
	}
	a.Stage.Store.Close()
}
