package lottogame

import (
	"cmp"
	"math"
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
	body := s.Dialog("open-lobby", s.Say("Open lobby"), 960, 696)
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
	f.wayCards(s, r.CutTop(140, 16).Pad(6, 0))
	row := r.CutTop(stage.LabelledHeight, 0)
	connect.NameField(s, row.Cell(0, 2, 1, 20))
	s.ThemeButton(s.Labelled(row.Cell(1, 2, 1, 20), s.Say("Theme")))
	switch f.way {
	case withBots:
		row = r.CutTop(stage.LabelledHeight, 0)
		s.Stepper(s.Labelled(row.CutLeft(240, 20), s.Say("Bots")), "bots", &f.bots)
		f.levelButtons(s, s.Labelled(row, s.Say("How quick they are")))
		company(s, r, f.bots.Value, true)
	case hosting:
		f.limits.Frame(s, r.Pad(-4, 0))
		s.Text(s.Say("Times are in seconds (10s) or minutes (2m)."), r.CutBottom(26, 0), canvas.Quiet(canvas.Small).Centered())
	case joining:
		const friends = 4
		f.address.Frame(s, r.CutTop(stage.LabelledHeight, 0))
		company(s, r, friends, false)
	}
}

func (f *lobbyForm) wayCards(s *stage.Stage, r geom.Rect) {
	cards := []struct {
		way    way
		label  lang.Text
		ground art.Color
	}{{withBots, "With bots", art.Mint}, {hosting, "Host (a lobby)", art.Gold}, {joining, "Join", art.Sky}}
	for i, card := range cards {
		cell, spot := r.Cell(i, len(cards), 1, 20), ui.Spot{ID: ui.ID(card.way), Label: s.Say(card.label), Selected: f.way == card.way}
		room, picked := s.Card(cell, spot)
		s.Text(spot.Label, room.CutBottom(36, 0), canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
		s.Backdrop(room, card.ground)
		for j := range 3 - i {
			figure := render.Figure{Who: cast.Nth(3*i + j), Bot: card.way == withBots, Mood: art.Delighted}
			figure.Draw(s.Canvas, geom.Around(room.Center().Shift(76*(float64(j)-float64(2-i)/2), 4), 76, 76))
		}
		if spot.Selected {
			s.CheckMark(cell)
		}
		if picked {
			f.way = card.way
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
	s.Settings.Lotto = settings.Lotto{Way: string(f.way), Bots: f.bots.Value, Level: f.level, Host: f.limits.Texts()}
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
