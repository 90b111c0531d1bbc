package lottogame

import (
	"cmp"
	"math"
	"slices"

	"lcr/game/connect"
	"lcr/game/openlobby"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// New is Lotto in the window.
func New(last settings.Lotto, connector *connect.Connector) room.Game {
	const defaultBots = 2
	game := lotto.Game()
	f := &setup{
		connector: connector, way: withBots, level: game.Levels[0], party: newPartySetup(game),
		bots: ui.NewNumber(cmp.Or(last.Bots, defaultBots), 1, game.MaxPlayers-1), limits: openlobby.NewLimitsForm(last.Host),
	}
	if w := way(last.Way); w == hosting || w == joining {
		f.way = w
	}
	if slices.Contains(game.Levels, last.Level) {
		f.level = last.Level
	}
	f.buttons = start.Buttons{Form: f, Begin: f.begin}
	kit := stage.Kit{Game: game, Tab: game.Title, Options: stage.NewOptionsForm(game, rules.Options{}), Help: help}
	return room.Game{Kit: kit, Start: f, NewBoard: newBoard, NewTable: newTable}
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
	way       way
	address   connect.AddressForm
	bots      ui.Number
	level     rules.Level
	limits    openlobby.LimitsForm
	connector *connect.Connector
	buttons   start.Buttons
	lesson    lesson
	party     *partySetup
}

func (f *setup) Frame(s *stage.Stage, p *start.Party) {
	if p.Phones() != start.NotInvited {
		f.party.Frame(s, p)
		return
	}
	layout, felt := start.FormLayout(s, p)
	f.lesson.drawLogo(s, layout.Logo)
	f.lesson.frame(s, felt.CutLeft(370, 30))
	felt.CutTop(14, 0) // The rim curves down here.
	f.form(s, felt)
	f.buttons.Frame(s, p, layout)
}

func (f *setup) form(s *stage.Stage, r geom.Rect) {
	f.wayButtons(s, r.CutTop(50, 8))
	if f.way == hosting {
		s.Panel(r)
		r = r.Pad(20, 14)
	}
	row := r.CutTop(stage.LabelledHeight, 0)
	connect.NameField(s, row.Cell(0, 2, 1, 20))
	s.ThemeButton(s.Labelled(row.Cell(1, 2, 1, 20), s.Say("Theme")))
	switch f.way {
	case withBots:
		row = r.CutTop(stage.LabelledHeight, 0)
		s.Stepper(s.Labelled(row.CutLeft(170, 20), s.Say("Bots")), "bots", &f.bots)
		f.levelButtons(s, s.Labelled(row, s.Say("How quick they are")))
		company(s, r, f.bots.Value, true)
	case hosting:
		f.limits.Frame(s, r.Pad(-4, 0))
		about := s.Say("This opens a lobby of games on your network.\nTimes are in seconds (10s) or minutes (2m).")
		s.Text(about, r.CutBottom(40, 0), canvas.Quiet(canvas.Small))
	case joining:
		const friends = 4
		f.address.Frame(s, r.CutTop(stage.LabelledHeight, 0))
		company(s, r, friends, false)
	}
}

func (f *setup) wayButtons(s *stage.Stage, r geom.Rect) {
	buttons := []ui.Button{
		{ID: ui.ID(withBots), Label: s.Say("With bots")},
		{ID: ui.ID(hosting), Label: s.Say("Host (a lobby)")},
		{ID: ui.ID(joining), Label: s.Say("Join")},
	}
	for i, button := range buttons {
		button.Selected = f.way == way(button.ID)
		if s.Button(r.Cell(i, len(buttons), 1, 10), button) {
			f.way = way(button.ID)
		}
	}
}

// company draws the rivals to come, in one row or two.
func company(s *stage.Stage, r geom.Rect, count int, bots bool) {
	const mostInARow = 10
	rows := (count + mostInARow - 1) / mostInARow
	for i := range count {
		columns := (count + rows - 1) / rows
		size := math.Floor(min(r.H/float64(rows), 1.1*r.W/float64(columns)))
		cell := r.Middle(min(r.W, 1.1*size*float64(columns)), size*float64(rows)).Cell(i, columns, rows, 0)
		figure := render.Figure{Who: cast.Nth(i), Bot: bots, Mood: art.Hopeful, Look: geom.Pt(-1, 0)}
		s.Glow(geom.Around(cell.At(0.5, 0.97), size, size/4), art.Black.Alpha(0.6))
		figure.Draw(s.Canvas, cell.Middle(size, size))
	}
}

func (f *setup) levelButtons(s *stage.Stage, r geom.Rect) {
	levels := lotto.Game().Levels
	for i, level := range levels {
		button := ui.Button{ID: ui.ID(level), Label: s.Say(level.Title()), Selected: level == f.level}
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
		_, wrong := f.limits.Settings()
		return wrong
	}
	return ""
}

func (f *setup) begin(s *stage.Stage) {
	if connect.NameProblem(s) != "" {
		s.Focus("name")
		return
	}
	s.Settings.Lotto = settings.Lotto{Way: string(f.way), Bots: f.bots.Value, Level: f.level, Host: f.limits.Texts()}
	s.Settings.Online.Name = s.Name
	s.Remember()
	switch f.way {
	case withBots:
		f.connector.Enter(s, room.Entry{
			Note: lang.Later(against(f.level), f.bots.Value),
			Local: func() client.Client {
				return client.NewLocal(connect.Name(s), s.Language, f.bots.Value, f.level, f.connector.Window.Home.Dice())
			},
		})
	case hosting:
		limits, _ := f.limits.Settings()
		f.connector.OpenLobby(s, limits)
	case joining:
		f.connector.Join(s, s.Address)
	}
}

// against is the message for a count of bots of one level.
func against(level rules.Level) lang.Text {
	return map[rules.Level]lang.Text{
		rules.Easy: "Against %d easy bots", rules.Normal: "Against %d normal bots", rules.Sharp: "Against %d sharp bots",
	}[level]
}
