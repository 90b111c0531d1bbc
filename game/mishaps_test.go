package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lcr/internal/network/server"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/ui"
)

func TestABreakThatLastedOvernightDoesNotComeBackWithTheNextGame(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host")
		e.arrive("Ben", protocol.NewPerson)
		e.Close()
		time.Sleep(12 * time.Hour)
		e.open()
		e.playForADollar()
		e.Close()
		e.open()
		e.want("last night's phones are waiting", e.Offers("resume-party"), false)
	})
}

func TestAPartyIsKeptWhateverBecomesOfTheServersDatabase(t *testing.T) {
	for name, spoil := range map[string]func(e *evening){
		"a server holds it": func(e *evening) {
			holder, err := server.OpenLeftovers(e.house.Dir) // It locks the file as lcr serve does.
			e.want("the server's error", err, nil)
			e.t.Cleanup(holder.Close)
		},
		"it is damaged": func(e *evening) {
			e.want("the write's error", os.WriteFile(filepath.Join(e.house.Dir, "tables.db"), []byte("hello"), 0o600), nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			atHome(t, func(e *evening) {
				spoil(e)
				e.Click("open-host")
				ben := e.arrive("Ben", protocol.NewPerson)
				e.Click("start", "roll")
				e.Kill(e.house)
				e.open()
				e.Click("resume-party")
				ben.Redial()
				e.want("the moves", e.moves(), 1)
				e.want("Ben's chair", ben.Table().Chairs[4].ID, ben.Session.Me)
			})
		})
	}
}

func TestTwoGamesOnAFullDiskAreSaidAndThenWritten(t *testing.T) {
	atHome(t, func(e *evening) {
		e.playForADollar()
		e.house.FillDisk()
		e.Click("start")
		e.WantText("LCR will keep trying")
		e.finish()
		e.Click("again")
		e.finish()
		score := e.Table().Evening.People
		e.house.MendDisk()
		e.Pass(time.Minute)
		e.Kill(e.house)
		e.open()
		e.want("the games and the score", []any{e.Table().Evening.Games, e.Table().Evening.People}, []any{3, score})
	})
}

func TestMutingASecondWindowKeepsANewName(t *testing.T) {
	atHome(t, func(e *evening) {
		first := *e
		e.open()
		first.rename(1, "Anne")
		e.Press(ui.Mute)
		e.Close()
		first.Close()
		e.open()
		e.want("muted", e.Settings.Muted, true)
		e.wantChairs("Anne Bob Cy Di")
	})
}

func TestThePhonesFollowAThemeThatIsChosenAfterInviting(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host")
		ben, before := e.arrive("Ben", protocol.NewPerson), e.Theme.ID()
		e.Click("more", "settings", "settings-game", "theme")
		e.Jobs.Wait()
		e.Pass(0)
		told := slices.ContainsFunc(ben.Poll(0), func(m protocol.Message) bool {
			return m.Type == protocol.Themed && m.Theme == e.Theme.ID()
		})
		e.want("the theme has changed, and the phone was told", []bool{e.Theme.ID() != before, told}, []bool{true, true})
	})
}
