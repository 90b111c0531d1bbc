package client_test

import (
	"encoding/json"
	"strings"
	"testing"

	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

const (
	rollTable = `{"id":1,"game":"lcr","phase":"playing","count":3,"players":[{"id":1},{"id":2},{"id":3}],
		"view":{"game":"lcr","turn":2,"winner":null,"rules":"classic","seats":[{"chips":2},{"chips":4},{"chips":3}]}}`
	rollEvents = `[{"kind":"rolled","seat":1,"dice":"L..","count":3},{"kind":"pays","seat":1},
		{"kind":"chip","seat":1,"other":2,"number":1,"count":2,"otherCount":4}]`
	rollMessage = `{"type":"table","table":` + rollTable + `,"events":` + rollEvents + `}`
)

func TestAReaderNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ good, bad, want string }{
		{`"table":{`, `"chair":{`, "the table is missing"},
		{`"type":"table"`, `"type":"lobby"`, "lists are missing"},
		{`"type":"table"`, `"type":"grid"`, "the grid is missing"},
		{`"type":"table"`, `"type":"grid","grid":[]`, "numbers go from 1 to 90"},
		{`"game":"lcr"`, `"game":"ludo"`, `not "ludo"`},
		{`"count":3`, `"count":3,"options":{"chips":0}`, "chips must be"},
		{`"turn":2`, `"turn":4`, "the seat to play is 4, not from 0 to 3"},
		{`"turn":2`, `"turn":null`, "nobody's turn"},
		{`"winner":null`, `"over":true,"winner":-1`, "the winner's seat is -1"},
		{`"winner":null`, `"standings":[{"seat":9}]`, "standings is 9"},
		{`"winner":null`, `"choices":[{"verb":"take"}]`, "a rival's seat is 0"},
		{`{"chips":2},`, ``, "the view has 2 seats and the table 3"},
		{`"other":2`, `"other":4`, "other seat is 4"},
		{`"L.."`, `"LW."`, "no throw"},
		{`"number":1`, `"number":4`, "a payment's die is 4"},
		{`"rolled"`, `"sneezed"`, "the count of dice is 0"},
	} {
		_, err := new(client.Reader).Read([]byte(strings.Replace(rollMessage, c.good, c.bad, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.bad, err)
		}
	}
}

func TestAReaderChecksAMessageAgainstTheLast(t *testing.T) {
	oneMore := strings.NewReplacer(`{"id":3}`, `{"id":3},{"id":4}`, `{"chips":3}`, `{"chips":3},{"chips":3}`)
	for next, want := range map[string]string{
		`{"type":"answer","events":[{"kind":"out","seat":4}]}`: "seat is 4",
		`{"type":"table","table":{"id":1,"game":"lotto"}}`:     "changed its game",
		`{"type":"table","table":{"id":1,"game":"lcr"}}`:       "has no view",
		oneMore.Replace(rollMessage):                           "the seats have changed",
	} {
		var reader client.Reader
		if _, err := reader.Read([]byte(rollMessage)); err != nil {
			t.Fatal(err)
		}
		if _, err := reader.Read([]byte(next)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", next, err)
		}
	}
}

func TestWhatANewerServerAddsPasses(t *testing.T) {
	var reader client.Reader
	newer := strings.NewReplacer(`"id":1,`, `"id":1,"hat":{},"options":{"jokers":2},`, `"turn":2`, `"turn":2,"mood":"tense"`,
		`[{"kind":"rolled"`, `[{"kind":"drumroll","count":-7},{"kind":"rolled"`)
	if m, err := reader.Read([]byte(newer.Replace(rollMessage))); err != nil || len(m.Events) != 4 {
		t.Errorf("%+v, %v", m, err)
	}
	if m, err := reader.Read([]byte(`{"type":"cheer"}`)); err != nil || m.Type != "cheer" {
		t.Errorf("%+v, %v", m, err)
	}
	m, err := reader.Read([]byte(`{"type":"lobby","lobby":{"tables":[{"id":1,"game":"ludo"},{"id":2,"game":"lcr"}],
		"selected":{"id":1,"game":"ludo"}}}`))
	if err != nil || len(m.Lobby.Tables) != 1 || m.Lobby.Tables[0].ID != 2 || m.Lobby.Selected != nil {
		t.Errorf("%+v, %v", m.Lobby, err)
	}
}

func FuzzReader(f *testing.F) {
	f.Add(rollMessage)
	f.Add(partyMessage)
	f.Add(`{"type":"lobby","lobby":{"selected":` + rollTable + `}}`)
	f.Add(`{"type":"answer","events":` + rollEvents + `}`)
	f.Fuzz(func(t *testing.T, text string) {
		var reader client.Reader
		var session client.Session
		for _, text := range []string{rollMessage, text} {
			m, err := reader.Read([]byte(text))
			if err != nil {
				return
			}
			session.Hear(m)
			if m.Type == protocol.Seated && session.View != nil && len(session.View.Scores()) != len(m.Table.Players) {
				t.Errorf("%d players have the scores %v", len(m.Table.Players), session.View.Scores())
			}
		}
	})
}

const partyMessage = `{"type":"table","table":{"id":1,"game":"lcr","party":true,"count":2,"secret":"S","firstChair":1,
	"players":[{"id":1,"character":"dodo"},{"id":2,"character":"fox"}],
	"chairs":[{"person":"a","name":"Ann","character":"dodo","seat":1},{"person":"b","name":"Bob","character":"fox","seat":2}],
	"evening":{"games":1,"people":[{"person":"a","name":"Ann","character":"dodo","wins":1}]}}}`

func TestAReaderNamesWhatIsWrongWithAParty(t *testing.T) {
	for _, c := range []struct{ good, bad, want string }{
		{`"firstChair":1`, `"firstChair":2`, "the first chair is 2"},
		{`"seat":2`, `"seat":3`, "a chair's seat is 3"},
		{`"seat":2`, `"seat":1`, "two chairs have one seat"},
		{`"Bob"`, `"ANN"`, "two chairs have one name"},
		{`"Bob"`, `""`, "no name"},
		{`"chairs":[`, `"chairs":[` + strings.Repeat(`{},`, 19), "the count of chairs is 21"},
		{`"party":true`, `"party":true,"onlookers":[` + strings.Repeat(`{},`, 1000) + `{}]`, "onlookers is 1001"},
		{`"S"`, `"` + strings.Repeat("S", 65) + `"`, "secret is 65"},
		{`"wins":1`, `"wins":-1`, "wins is -1"},
		{`"games":1`, `"games":1,"payments":[` + strings.Repeat(`{},`, 1000) + `{}]`, "payments is 1001"},
		{`"type":"table"`, `"type":"found"`, "found is missing"},
		{`"person":"b"`, `"person":"a"`, "two chairs have one person"},
		{`"person":"b"`, `"person":""`, "a chair has no person"},
		{`"people":[`, `"people":[{"person":"a"},`, "among the evening's people is missing or doubled"},
		{`"count":2`, `"count":2,"speed":0.1`, "the speed is 0.1"},
		{`"count":2`, `"count":2,"speed":1001`, "the speed is 1001"},
		{`"count":2`, `"count":2,"places":-1`, "places is -1"},
		{`"count":2`, `"count":2,"turnSeconds":601`, "turn is 601"},
		{`"count":2`, `"count":2,"stake":{"worth":-1}`, "worth"},
		{`"count":2`, `"count":2,"hostMay":[` + strings.Repeat(`"",`, 1000) + `""]`, "requests is 1001"},
		{`"count":2`, `"count":2,"upNext":{"absent":["c"]}`, "absent has no chair"},
		{`"count":2`, `"count":2,"upNext":{"absent":["a","a"]}`, "absent has no chair"},
		{`"count":2`, `"count":2,"asking":[{"player":7},{"player":7}]`, "claimants"},
		{`"count":2`, `"count":2,"removed":[{}]`, "removed people"},
		{`"count":2`, `"count":2,"remembered":[{"person":"c"},{"person":"c"}]`, "remembered people"},
		{`"count":2`, `"count":2,"saved":[{"game":"lcr"},{"game":"lcr"}]`, "saved twice"},
		{`"count":2`, `"count":2,"saved":[{"game":"lcr","moves":-1}]`, "moves is -1"},
		{`"count":2`, `"count":2,"saved":[{"game":"lcr","options":{"chips":0}}]`, "chips must be"},
		{`"games":1`, `"games":1,"paid":[{"id":"p"}]`, "no amount"},
		{`"games":1`, `"games":1,"paid":[{"id":"p","amount":1}],"earlier":[{"payments":[{"id":"p","amount":1}]}]`, "id is missing or doubled"},
		{`"type":"table"`, `"type":"found","found":{"vacant":[{}]}`, "vacant people"},
		{`"type":"table"`, `"type":"refused","found":{"present":[{}]}`, "present people"},
		{`"type":"table"`, `"type":"leaving"`, "leaving would do is missing"},
		{`"type":"table"`, `"type":"leaving","leaving":{"payments":[{}]}`, "id is missing"},
	} {
		_, err := new(client.Reader).Read([]byte(strings.Replace(partyMessage, c.good, c.bad, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v", c.want, err)
		}
	}
}

func TestANewerServersCharacterIsShownAsAFreeOne(t *testing.T) {
	m, err := new(client.Reader).Read([]byte(partyMessage))
	if err != nil {
		t.Fatal(err)
	}
	ann, bob := m.Table.Chairs[0].Character, m.Table.Chairs[1].Character
	if !ann.Known() || ann == bob || m.Table.Setup().Lineup()[0] != ann || !m.Table.Evening.People[0].Character.Known() {
		t.Errorf("%+v", m.Table)
	}
}

func TestATablesIDMeansNothingAfterAWelcome(t *testing.T) {
	var reader client.Reader
	var session client.Session
	for _, text := range []string{rollMessage, `{"type":"welcome"}`, `{"type":"table","table":{"id":1,"game":"lotto"}}`} {
		m, err := reader.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		session.Record = new(record.Record)
		session.Hear(m)
	}
	if session.Record != nil {
		t.Error("the record of another game was kept")
	}
}

func TestOnlyTheMarksThatIsolateANamePass(t *testing.T) {
	for sent, want := range map[string]string{
		lang.English.Say("%s pays %s.", "שרה", "$3"):    "\u2068שרה\u2069 pays $3.",
		"\u2068a\u202e\x1b\u2069  b":                    "\u2068a\u2069 b",
		"a\u2069 \u2068b":                               "a \u2068b\u2069",
		"\u2068\u2069":                                  "",
		"\u2068" + strings.Repeat("a", 3000) + "\u2069": "\u2068" + strings.Repeat("a", 1999) + "\u2069",
	} {
		text, _ := json.Marshal(protocol.Message{Type: protocol.Free, Text: sent})
		if m, err := new(client.Reader).Read(text); err != nil || m.Text != want {
			t.Errorf("%+.40q came as %+.40q: %v", sent, m.Text, err)
		}
	}
}

func TestASessionMayDoWhatItsTableSays(t *testing.T) {
	table := &protocol.Table{Creator: 1, HostMay: []protocol.Ask{protocol.Pause}, GuestsMay: []protocol.Ask{protocol.Leave}}
	host, guest, free := client.Session{Me: 1, Table: table}, client.Session{Me: 2, Table: table}, client.Session{Me: 1}
	if !host.May(protocol.Pause) || host.May(protocol.Leave) || guest.May(protocol.Pause) || !guest.May(protocol.Leave) {
		t.Error("the host's and the guests' requests are mixed up")
	}
	if free.May(protocol.Pause) {
		t.Error("a free player may pause")
	}
}
