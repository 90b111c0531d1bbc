package flyinggame

import (
	"testing"

	"lcr/internal/play/table"
	"lcr/internal/rules/flying"
	"lcr/render"
)

func TestANewOrPickedUpGameShowsNoRollThatNobodyMade(t *testing.T) {
	setup := table.Setup{Game: flying.ID, Players: []table.Player{{Name: "Ada"}, {Name: "Ben"}}}
	game, err := table.New(setup, table.NewDice(new(uint64)))
	if err != nil {
		t.Fatal(err)
	}
	b := &board{setup: setup}
	b.Reset(game.View())
	if b.Throw.Die != (render.Die{}) {
		t.Error("a die lies ready before the first roll")
	}
	if _, err := game.PlayTurn(); err != nil {
		t.Fatal(err)
	}
	b.Reset(game.View())
	if b.Throw.Die != (render.Die{}) {
		t.Errorf("the die shows %c, though the view tells of no roll", b.Throw.Die.Faces[0])
	}
}
