package room

import (
	"cmp"
	"reflect"

	"lcr/game/play"
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
	"lcr/internal/text/lang"
)

// turnTable is the screen of a game of turns.
type turnTable struct {
	room *Room
	game Game
	// setup is the one that the board was made for.
	setup   table.Setup
	show    *play.Show
	turns   play.Turns
	victory results.Victory
	// latest is the lobby's last view, which the picture may not have caught up with.
	latest rules.View
	// language is that of the sentence on show.
	language lang.Language

	// standing is the table as the picture has it, so that wins and money give no result away.
	standing *protocol.Table
	maySkip  bool

	// answered is set from sending a move until the table is next heard of.
	answered bool
	auto     bool
	// stillFor is how long the picture has been still, at its speed.
	stillFor float64
	// reported is the last view that the lobby was told has been shown.
	reported rules.View
	// spokenAt is the number of the last move that was asked for aloud.
	spokenAt int
}

func (t *turnTable) Hear(s *stage.Stage, c *client.Session, m protocol.Message) {
	if m.Type != protocol.Seated || c.View == nil {
		return
	}
	before := t.latest
	t.latest, t.answered = c.View, false
	if before == nil {
		t.begin(s, c, m)
	} else {
		t.followNames(s, c, before)
		t.present(s, c, before, m.Events)
	}
	if now, maySkip := c.Table, c.May(protocol.Skip); now.Phase == protocol.Playing {
		catchUp := func() { t.standing, t.maySkip = now, maySkip }
		if t.show.Busy() {
			t.show.Do(catchUp)
		} else {
			catchUp()
		}
	}
}

// begin shows the first view that this screen gets.
func (t *turnTable) begin(s *stage.Stage, c *client.Session, m protocol.Message) {
	t.language = s.Language
	t.showAtOnce(s, c, c.View)
	if c.View.Common().Over { // As after a reconnection, which must not start the celebration again.
		t.victory.Settle()
		t.spokenAt = c.View.Common().Moves + 1
		return
	}
	if m.Record == nil {
		return
	}
	t.show.Said = s.Say("The game goes on where it was left.")
	saved, err := record.Decode(m.Record)
	if err == nil {
		_, err = table.Retell(saved, nil, s.Language, t.turns.Moves.Add)
	}
	if err != nil { // The list then says that it lacks the earlier moves.
		t.turns.Moves = play.Moves{}
	}
	t.turns.Recall(t.show)
}

// followNames makes the board again if a player's name, character or level has changed.
func (t *turnTable) followNames(s *stage.Stage, c *client.Session, before rules.View) {
	if reflect.DeepEqual(t.setup.Players, c.Table.Setup().Players) {
		return
	}
	t.show.Jump()
	said := t.show.Said
	t.showAtOnce(s, c, before)
	t.show.Said = said
	t.turns.Recall(t.show)
	t.turns.Retell(t.show, t.game.Game, s.Language)
}

func (t *turnTable) present(s *stage.Stage, c *client.Session, before rules.View, events []rules.Event) {
	shown, had, now := t.show.View.Common().Moves, before.Common().Moves, c.View.Common()
	update := table.Update{Events: events, View: c.View}
	if now.Moves != had { // The question has been answered.
		s.Voice.Withdraw()
	}
	switch {
	case reflect.DeepEqual(before, c.View): // The news is of the people, or the timer.
	case now.Moves == had: // The view is worded anew, or the game has been abandoned.
		t.show.Present(table.Update{View: c.View})
	case now.Moves == had+1 && len(events) > 0:
		if shown < had-1 { // The picture must not fall ever further behind the phones.
			t.show.Jump()
		}
		t.turns.Present(t.show, update)
	case now.Over && len(events) > 0: // The rest of the game was skipped.
		t.show.Jump()
		t.turns.Present(t.show, update)
	default: // Moves were missed.
		t.showAtOnce(s, c, c.View)
	}
}

// showAtOnce starts the picture at a position.
func (t *turnTable) showAtOnce(s *stage.Stage, c *client.Session, view rules.View) {
	t.setup = c.Table.Setup()
	t.show = play.NewShow(s, t.game.NewBoard(t.setup), t.setup, view)
	t.show.Landed = func(roll rules.Event) { t.sayRoll(s, roll) }
}

func (t *turnTable) Frame(s *stage.Stage, c *client.Session, running bool) (note string) {
	if t.language != s.Language {
		t.language = s.Language
		t.turns.Retell(t.show, t.game.Game, s.Language)
	}
	t.show.TableSpeed = 0
	if !c.Creator() {
		t.show.TableSpeed = c.Table.Speed
	}
	if running && (t.room.Connected() || !t.turns.Moves.Open()) {
		t.show.Run()
		t.sayAwaited(s, c.Table.Paused)
		t.playOn(s, c)
	}
	view := t.show.View.Common()
	if view.Over {
		return ""
	}
	if c.Table.Paused {
		s.Sound.Music(cue.NoMusic)
	}
	t.showStanding()
	t.showAsked(s)
	t.show.DrawBoard(s, t.show.Area(s))
	markAbsent(s, c.Table, t.show.Board())
	markSpots(s, c.Table, t.show.Board())

	t.turns.For, t.turns.OnBreak = "", c.Table.Paused
	if c.StandsIn(view.Turn) {
		t.turns.For = c.Table.Players[view.Turn.Index()].Actor().Name
	}
	ours := (c.Plays(view.Turn) || c.StandsIn(view.Turn)) && !c.Table.Paused
	// The buttons stay lit until the lobby answers, or they would flicker at every move.
	if command, given := t.turns.Frame(s, t.show, ours); given && !t.answered {
		t.move(c, command)
	}
	return t.timer(s, c, view)
}

// asked is the person whose move it is in the picture, with their own language or else the window's.
func (t *turnTable) asked(s *stage.Stage) play.Asked {
	view := t.show.View.Common()
	actor, l := t.actor(), s.Language
	if person, _ := t.room.session.Table.People().Find(actor.Person); actor.Bot == rules.Person {
		l = cmp.Or(person.Language, l)
	}
	return play.Asked{Name: t.setup.NamesFor(l, view.Turn, view.Member).Of(view.Turn), Language: l}
}

// actor is who moves next in the picture: in a crew, its acting member.
func (t *turnTable) actor() table.Player {
	view := t.show.View.Common()
	return t.setup.Players[view.Turn.Index()].Member(view.Member)
}

// showAsked words the question for its person, if the window has their font.
func (t *turnTable) showAsked(s *stage.Stage) {
	for _, chair := range t.room.session.Table.Chairs { // The search for a font starts before their turn.
		s.Readable(chair.Language)
	}
	t.turns.Asked = t.asked(s)
	t.turns.Asked.Language = s.Readable(t.turns.Asked.Language)
	if board, ok := t.show.Board().(play.Asking); ok {
		board.AskIn(t.turns.Asked.Language)
	}
}

// showStanding puts a party's wins and money on the board.
func (t *turnTable) showStanding() {
	if t.standing == nil || !t.standing.Party {
		return
	}
	t.show.ShowWins(*t.standing.Evening, t.standing.Players)
	t.show.PlayedFor = t.standing.PlayedFor
	if pot, ok := t.show.Board().(play.Pot); ok {
		pot.SetPotWorth(t.standing.PotWorth)
	}
}

func (t *turnTable) move(c *client.Session, command table.Command) {
	t.answered, t.stillFor = true, 0
	c.Send(protocol.Request{Type: protocol.Move, Seat: command.Seat, Turn: command.Turn, Intent: command.Intent})
}

// playOn lets the moves that nobody presses for follow, once the picture has been still for long enough.
func (t *turnTable) playOn(s *stage.Stage, c *client.Session) {
	view := t.show.View.Common()
	if t.show.Busy() || t.turns.Guarded(s) || t.answered || view.Over || c.Table.Paused {
		t.stillFor = 0
		return
	}
	t.stillFor += s.Seconds * s.Settings.Speed.Rate()
	if !play.PausedEnough(s, t.stillFor) {
		return
	}
	switch {
	case t.auto && c.Plays(view.Turn) && len(view.Choices) == 0: // Auto-roll stops for a choice.
		t.move(c, table.Command{Seat: view.Turn, Turn: view.Moves, Intent: table.Roll})
	case t.reported != t.show.View && c.May(protocol.Shown):
		t.reported, t.stillFor = t.show.View, 0
		c.Send(protocol.Request{Type: protocol.Shown, Turn: view.Moves})
	}
}

// autoSwitch is Auto-roll, or nil where there is nobody to roll for.
func (t *turnTable) autoSwitch(c *client.Session) *bool {
	if c.View != nil && !t.maySkip && c.Seat() != rules.Nobody {
		return &t.auto
	}
	return nil
}

// skip has the bots play the game out.
func (t *turnTable) skip(c *client.Session) {
	t.show.Jump()
	t.maySkip = false
	if c.May(protocol.Skip) { // The game may have ended ahead of the picture.
		c.Ask(protocol.Skip)
	}
}

// timer says when the turn will be played for a person who does not.
func (t *turnTable) timer(s *stage.Stage, c *client.Session, view *rules.Overview) string {
	if c.Table.Paused || t.show.Busy() || view.Over {
		return ""
	}
	player := c.Table.Players[view.Turn.Index()].Actor()
	switch {
	case player.Bot != rules.Person || c.Table.TotalMs == 0:
		return ""
	case player.Left:
		return s.Say("%s has gone", player.Name)
	case player.Away:
		return s.Say("%s is away: played in %d s", player.Name, c.Seconds())
	default:
		return s.Say("%d s for this turn", c.Seconds())
	}
}

func (t *turnTable) Dialogs(s *stage.Stage, _ *client.Session) {
	t.turns.RefuseStray(s, t.show)
	view := t.show.View.Common()
	if !view.Over {
		t.turns.Moves.Frame(s, t.setup, view.Moves)
		return
	}
	t.room.Victory(s, &t.victory, results.Of(s, t.show))
}
