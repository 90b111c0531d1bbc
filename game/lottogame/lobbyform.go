package lottogame

import (
	"cmp"
	"slices"

	"lcr/game/connect"
	"lcr/game/openlobby"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

func newLobbyForm(last settings.Lotto, connector *connect.Connector) *lobbyForm {
	const defaultBots = 2
	game := lotto.Game()
	f := &lobbyForm{
		connector: connector, way: withBots, level: game.Levels[0],
		bots: ui.NewNumber(cmp.Or(last.Bots, defaultBots), 1, game.MaxPlayers-1), limits: openlobby.NewLimitsForm(last.Host),
	}
	if w := way(last.Way); w == hosting || w == joining {
		f.way = w
	}
	if slices.Contains(game.Levels, last.Level) {
		f.level = last.Level
	}
	return f
}

// way is one of the three ways in.
type way ui.ID

const (
	withBots way = "with-bots"
	hosting  way = "host"
	joining  way = "join"
)

// lobbyForm is the dialog that leads into an open lobby: of bots, on this computer, or on another.
type lobbyForm struct {
	open      bool
	way       way
	address   connect.AddressForm
	bots      ui.Number
	level     rules.Level
	limits    openlobby.LimitsForm
	connector *connect.Connector
}

// frame draws the dialog while it is open.
func (f *lobbyForm) frame(s *stage.Stage) {
	if !f.open {
		return
	}
	body := s.Dialog("open-lobby", s.Say("Open lobby"), 1160, 696)
	foot := body.CutBottom(stage.ButtonHeight, 8)
	f.form(s, body)
	if s.Button(foot.CutLeft(180, 0), ui.Button{ID: "close", Label: s.Say("Back"), Key: ui.Back}) {
		f.open = false
	}
	if !s.Button(foot.CutRight(260, 0), ui.Button{ID: "start", Label: s.Say("Start"), Main: true}) {
		return
	}
	if wrong := f.refused(s); wrong != "" {
		s.Focus(wrong)
		s.Play(cue.Refuse)
		return
	}
	f.open = false
	f.begin(s)
}

func (f *lobbyForm) form(s *stage.Stage, r geom.Rect) {
	f.wayCards(s, r.CutLeft(r.W*0.24, 26).Pad(0, 6).Shift(4, -4))
	row := r.CutTop(stage.LabelledHeight, 0)
	connect.NameField(s, row.Cell(0, 2, 1, 20))
	s.ThemeButton(s.Labelled(row.Cell(1, 2, 1, 20), s.Say("Theme")))
	switch f.way {
	case withBots:
		row = r.CutTop(stage.LabelledHeight, 0)
		s.Stepper(s.Labelled(row.CutLeft(240, 20), s.Say("Bots")), "bots", &f.bots)
		f.levelButtons(s, s.Labelled(row, s.Say("How quick they are")))
		drawBots(s, r.Pad(0, 5).Shift(0, -5), f.bots.Value)
	case hosting:
		s.Text(s.Say("Times are in seconds (10s) or minutes (2m)."), r.CutBottom(36, 4), canvas.Quiet(canvas.Small).Centered())
		f.limits.Frame(s, r)
	case joining:
		f.address.Frame(s, r.CutTop(stage.LabelledHeight, ui.ProblemHeight))
		connect.DrawWelcome(s, r.Pad(0, 5).Shift(0, -5))
	}
}

func (f *lobbyForm) wayCards(s *stage.Stage, r geom.Rect) {
	cards := []struct {
		way   way
		label lang.Text
		scene art.Scene
	}{{withBots, "With bots", art.Playroom}, {hosting, "Host (a lobby)", art.Lounge}, {joining, "Join", art.Garden}}
	for i, card := range cards {
		spot := ui.Spot{ID: ui.ID(card.way), Label: s.Say(card.label), Selected: f.way == card.way}
		draw := func(picture geom.Rect) {
			figures := make([]render.Figure, 3-i)
			for j := range figures {
				figures[j] = render.Figure{Who: cast.Nth(3*i + j), Bot: card.way == withBots, Mood: art.Delighted}
			}
			s.GroupScene(picture, figures)
		}
		if s.PictureCard(r.Cell(i, 1, len(cards), 16), spot, card.scene, draw) {
			f.way = card.way
		}
	}
}

// drawBots draws the rivals to come, at one table or two.
func drawBots(s *stage.Stage, r geom.Rect, count int) {
	const mostInARow = 10
	bots := make([]render.Figure, count)
	for i := range bots {
		bots[i] = render.Figure{Who: cast.Nth(i), Bot: true, Mood: art.Hopeful, Look: geom.Pt(-1, 0)}
	}
	rows := (count + mostInARow - 1) / mostInARow
	for row := range rows {
		s.Vignette(r.Cell(row, 1, rows, 6), art.Meadow, bots[row*count/rows:(row+1)*count/rows]...)
	}
}

func (f *lobbyForm) levelButtons(s *stage.Stage, r geom.Rect) {
	levels := lotto.Game().Levels
	for i, level := range levels {
		button := ui.Spot{ID: ui.ID(level), Label: s.Say(level.Title()), Selected: level == f.level}
		if s.Choice(r.Cell(i, len(levels), 1, 10), button) {
			f.level = level
		}
	}
}

func (f *lobbyForm) refused(s *stage.Stage) ui.ID {
	switch {
	case connect.NameProblem(s) != "":
		return "name"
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

func (f *lobbyForm) begin(s *stage.Stage) {
	last := &s.Settings.Lotto
	last.Way, last.Bots, last.Level, last.Host = string(f.way), f.bots.Value, f.level, f.limits.Texts()
	s.Settings.Online.Name = s.Name
	s.Remember()
	switch f.way {
	case withBots:
		f.playBots(s)
	case hosting:
		limits, _ := f.limits.Settings()
		f.connector.OpenLobby(s, limits)
	case joining:
		f.connector.Join(s, s.Address)
	}
}

func (f *lobbyForm) playBots(s *stage.Stage) {
	f.connector.Enter(s, room.Entry{
		Note: f.rivals(),
		Local: func() client.Client {
			return client.NewLocal(connect.Name(s), s.Language, f.bots.Value, f.level, f.connector.Window.Home.Dice())
		},
	})
}

func (f *lobbyForm) rivals() lang.Phrase { return lang.Later(against(f.level), f.bots.Value) }

// against is the message for a count of bots of one level.
func against(level rules.Level) lang.Text {
	return map[rules.Level]lang.Text{
		rules.Easy: "Against %d easy bots", rules.Normal: "Against %d normal bots", rules.Sharp: "Against %d sharp bots",
	}[level]
}
