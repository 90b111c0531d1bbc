package room

import (
	"testing"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
)

func tableOf(people ...party.ID) *protocol.Table {
	var t protocol.Table
	for _, id := range people {
		var chair protocol.Chair
		chair.Person.ID = id
		t.Chairs = append(t.Chairs, chair)
	}
	return &t
}

func TestOnlyTheLatestArrivalIsTold(t *testing.T) {
	var n news
	n.hear("Ada is here.", tableOf("ada"))
	n.hear("Sam is here.", tableOf("ada", "sam"))
	if got := n.text(); got != "Sam is here." {
		t.Errorf("the news is %q", got)
	}
}

func TestAnUndoneRemovalLeavesNoNews(t *testing.T) {
	n := news{chairs: tableOf("ada", "sam").Chairs}
	without := tableOf("ada")
	without.Removed = []protocol.Somebody{{Person: "sam"}}
	n.hear("Sam has left. Still to settle: Sam pays Ada $1.", without)
	told := n.text()
	n.hear("Sam is here.", tableOf("ada", "sam"))
	if told == "" || n.text() != "" {
		t.Errorf("the news was %q, and is %q", told, n.text())
	}
}
