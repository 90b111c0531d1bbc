package lottogame

import (
	"cmp"
	"slices"

	"lcr/game/online"
	"lcr/game/scene"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/settings"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Kit is Lotto in the window.
func Kit(last settings.Lotto, server online.Hosting) scene.Kit {
	const defaultBots = 2
	game := lotto.Game()
	f := &setup{
		server: server, way: withBots, level: game.Levels[0], party: newPartySetup(game),
		bots: ui.NewNumber(cmp.Or(last.Bots, defaultBots), 1, game.MaxPlayers-1), host: online.NewHostForm(last.Host),
	}
	if w := way(last.Way); w == hosting || w == joining {
		f.way = w
	}
	if slices.Contains(game.Levels, last.Level) {
		f.level = last.Level
	}
	return scene.Kit{Game: game, Tab: game.Title, Front: f, NewBoard: newBoard, NewTable: newTable}
}

// way is one of the three ways in.
type way ui.ID

const (
	withBots way = "with-bots"
	hosting  way = "host"
	joining  way = "join"
)

// setup is Lotto's start screen.
type setup struct {
	way     way
	address online.AddressForm
	bots    ui.Number
	level   rules.Level
	host    online.HostForm
	server  online.Hosting
	starter scene.Starter
	lesson  lesson
	party   *partySetup
}

func (f *setup) Frame(s *scene.Stage) {
	if s.Hosted != nil {
		f.party.Frame(s)
		return
	}
	front, felt := s.FormFront(lotto.ID)
	f.lesson.drawLogo(s, front.Logo)
	f.lesson.frame(s, felt.CutLeft(340, 20))
	s.Panel(felt)
	f.form(s, felt.Pad(20, 14))
	f.starter.Frame(s, front, f)
}

func (f *setup) form(s *scene.Stage, r geom.Rect) {
	for _, w := range []struct {
		way          way
		title, about string
	}{
		{withBots, "With bots", "Play against bots on this computer."},
		{hosting, "Host", "Open a lobby of games on your network."},
		{joining, "Join", "Play at somebody else's address."},
	} {
		if s.Option(r.CutTop(32, 1), ui.Spot{ID: ui.ID(w.way), Label: w.title, Selected: f.way == w.way}, w.about) {
			f.way = w.way
		}
	}
	r.CutTop(4, 0)
	row := r.CutTop(scene.LabelledHeight, 0)
	online.NameField(s, row.Cell(0, 2, 1, 20))
	s.ThemeButton(s.Labelled(row.Cell(1, 2, 1, 20), "Theme"))
	switch f.way {
	case withBots:
		s.Stepper(s.Labelled(r.CutTop(scene.LabelledHeight, 8).Cell(0, 2, 1, 20), "Bots"), "bots", &f.bots)
		f.levelButtons(s, s.Labelled(r, "How quick they are"))
	case hosting:
		f.host.Frame(s, r.Pad(-4, 0))
		s.Text("Times are in seconds (10s) or minutes (2m).", r.CutBottom(20, 0).Shift(0, 6), canvas.Quiet(canvas.Small))
	case joining:
		f.address.Frame(s, r)
	}
}

func (f *setup) levelButtons(s *scene.Stage, r geom.Rect) {
	levels := lotto.Game().Levels
	for i, level := range levels {
		button := ui.Button{ID: ui.ID(level), Label: scene.Capital(string(level)), Selected: level == f.level}
		if s.Button(r.Cell(i, len(levels), 1, 10), button) {
			f.level = level
		}
	}
}

func (f *setup) Refused() ui.ID {
	switch {
	case f.way == withBots && f.bots.Check() != "":
		return "bots"
	case f.way == joining:
		return f.address.Refused()
	case f.way == hosting:
		_, wrong := f.host.Settings()
		return wrong
	}
	return ""
}

func (f *setup) Start(s *scene.Stage) {
	if online.NameProblem(s) != "" {
		s.Focus("name")
		return
	}
	s.Settings.Lotto = settings.Lotto{Way: string(f.way), Bots: f.bots.Value, Level: f.level, Host: f.host.Texts()}
	s.Settings.Online.Name = s.Name
	s.Remember()
	switch f.way {
	case withBots:
		online.Enter(s, online.Entry{
			Back: f, Note: "Against " + rules.Count(f.bots.Value, string(f.level)+" bot"),
			Local: func() client.Client { return client.NewLocal(online.Name(s), f.bots.Value, f.level, s.Dice) },
		})
	case hosting:
		limits, _ := f.host.Settings()
		f.server.Lobby(s, limits, f)
	case joining:
		online.Join(s, s.Address, f)
	}
}
