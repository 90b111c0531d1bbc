package lobby

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// playable reports whether a save is worth continuing round one screen. A race needs its phones.
func (l *Lobby) playable(saved record.Record) bool {
	info, err := l.games.Find(saved.Game)
	return err == nil && (info.Style == rules.Turns || byFamilyRule(info, saved.Options)) && len(saved.Moves) > 0
}

func (l *Lobby) describeSaves(h *liveParty, reader lang.Language) (games []protocol.SavedGame) {
	for _, info := range l.games {
		saved, found := h.home.saves[info.ID]
		if !found || !l.playable(saved) {
			continue
		}
		setup := h.Continued(table.SetupOf(saved), info)
		games = append(games, protocol.SavedGame{
			Game: info.ID, Options: saved.Options, Players: setup.Titles(reader), Moves: len(saved.Moves),
			PlayedFor: playedForSoFar(h.stakeOfSave(saved, info, l.clock.now), h.ledger.Stake, info, setup, reader),
		})
	}
	return games
}

// stakeOfSave is the stake that a saved game began with, unless the evening is counted in another unit.
func (h *liveParty) stakeOfSave(saved record.Record, info rules.Game, now time.Time) record.Stake {
	if info.Paid == nil { // No stake counts in this game, so any may stay.
		return saved.Stake
	}
	if ledger.Counts(saved.Stake, info, table.SetupOf(saved)) && h.ledger.Begin(now, "").Allows(saved.Stake) {
		return saved.Stake
	}
	return record.Stake{}
}

func noSave() *refusal { return outOfPlace("There is no such game to continue.") }

func (l *Lobby) continueGame(p *player, r protocol.Request) *refusal {
	h := p.game.party
	saved, found := h.home.saves[r.Game]
	if !found || !l.playable(saved) {
		return noSave()
	}
	return l.playOn(h, saved, nil)
}

// playOn gives the party a table at which a saved game goes on. The seats of those who have left play themselves.
func (l *Lobby) playOn(h *liveParty, saved record.Record, left []party.ID) *refusal {
	played, err := table.Replay(saved, l.dice)
	if err != nil {
		return cannotSetUp(err)
	}
	if played.Status().Over {
		return noSave()
	}
	info, options := played.Game(), played.Setup().Options
	options.Grids = nil
	stake := h.stakeOfSave(saved, info, l.clock.now)
	otherGame := info.ID != h.table.info.ID
	g := l.replaceTable(h.table, h.termsFor(info, options))
	if otherGame || g.byFamilyRule() { // Chairs that were set out for another game would be dealt into the next.
		l.setOutChairs(h)
	}
	l.beginGame(h)
	if stake != saved.Stake && ledger.Counts(saved.Stake, info, played.Setup()) {
		g.tell("This game was for a stake in another unit than tonight's, so it is for nothing now.")
	}
	g.table, g.phase, g.firstChair = played, protocol.Playing, saved.FirstChair
	g.outcome = outcome{ID: cmp.Or(saved.ID, rand.Text()), Stake: stake}
	setup := h.Continued(played.Setup(), info)
	for i, player := range setup.Players {
		played.Reseat(rules.SeatAt(i), player)
		for _, member := range player.Members() {
			l.seatAgain(h, member, slices.Contains(left, member.Person) || h.hasNoChairInCrew(member, player))
		}
	}
	g.markCrews(setup)
	g.keep(played.View())
	g.news.soFar = must(json.Marshal(h.recordSoFar()))
	g.stalled = true
	l.unstall(g)
	l.publish(g, nil)
	return nil
}

// seatAgain adds the next seat of a continued game. Somebody who has no chair any more plays at the screen.
func (l *Lobby) seatAgain(h *liveParty, chair table.Player, left bool) {
	g := h.table
	h.Party = h.Touch(chair.Person)
	if chair.Bot != rules.Person {
		bot := cmp.Or(h.bots[chair.Person], l.newPlayer(chair.Name, chair.Bot))
		g.addSeatFor(chair, bot)
		if g.isRace() {
			bot.grid = g.table.Setup().Options.Grids[len(g.seats)-1]
		}
	} else {
		g.addSeatFor(chair, l.newPlayer(chair.Name, rules.Person))
	}
	at := rules.Seat(len(g.seats))
	switch s := g.seats[at.Index()]; {
	case left:
		s.left = true
	case !s.isBot():
		l.handSeat(g, at, cmp.Or(h.deviceOf(chair.Person), h.home.screen))
	}
}

// shown lets a move that nobody presses for be made, now that the window has shown the last one.
func (l *Lobby) shown(p *player, r protocol.Request) *refusal {
	g := p.game
	if g.playedBy(rules.Turns) && g.phase == protocol.Playing && r.Turn == len(g.table.Moves()) {
		g.shown = true
		if g.waitsForWindow() && g.toMove().playsItself() {
			l.clock.set(&g.step, 0)
			l.freezeTimers(g)
		}
	}
	return nil
}

// waitsForWindow reports whether a window is the table's only screen. Its show then sets the pace, at any speed.
func (g *game) waitsForWindow() bool {
	if g.plain() || g.party.home == nil {
		return false
	}
	for p := range g.connected {
		if p != g.party.home.screen {
			return false
		}
	}
	return true
}

// onlyBotsLeft reports whether no person is still in a game of turns.
func (g *game) onlyBotsLeft() bool {
	if !slices.ContainsFunc(g.seats, (*seat).isBot) {
		return false
	}
	view := g.table.View()
	for i, s := range g.seats {
		if s.isPerson() && (g.info.Out == nil || !g.info.Out(view, g.seatInRules(rules.SeatAt(i)))) {
			return false
		}
	}
	return true
}

// skip plays a game out, and tells only who won.
func (l *Lobby) skip(p *player, _ protocol.Request) *refusal {
	g := p.game
	if !g.onlyBotsLeft() {
		return outOfPlace("Somebody is still in the game.")
	}
	update := must(g.table.PlayTurn())
	for !update.View.Common().Over {
		update = must(g.table.PlayTurn())
	}
	update.Events = update.Events[len(update.Events)-1:]
	l.show(g, update)
	return nil
}
