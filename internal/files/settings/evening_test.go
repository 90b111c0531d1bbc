package settings_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
)

func keptSample() settings.Evening {
	return settings.Evening{
		ID: "saturday", Changed: time.Date(2026, 3, 14, 18, 0, 0, 0, time.UTC), Stake: record.Stake{Worth: 50, Unit: "€"},
		Code: "K7M2QX", Secret: "sample", Inviting: true,
	}
}

func TestTheEveningIsReadAsTypedAndAsWritten(t *testing.T) {
	text := string(must(os.ReadFile("../../../testdata/settings1-evening.json")))
	want := settings.Default()
	want.Evening = keptSample()
	expect(t, text, want)
	expect(t, strings.NewReplacer(`"worth": 50`, `"Worth": "50"`, `00Z"`, `00Z "`).Replace(text), want)
	expect(t, string(must(settings.Encode(want, nil))), want)

	want.Evening.Stake = record.Stake{}
	expect(t, string(must(settings.Encode(want, []byte(text)))), want)
	expect(t, strings.Replace(text, "50", "-50", 1), want, "evening.stake")
}

func TestWhatIsKeptLastsAsLongAsItsEvening(t *testing.T) {
	kept, ended := keptSample(), keptSample()
	ended.Ended = true
	hour := func(n int) time.Time { return kept.Changed.Add(time.Duration(n) * time.Hour) }
	played := func(id string, at int) party.Evening { return party.Evening{ID: id, Games: 1, Last: hour(at)} }
	staked := func(e party.Evening) party.Evening {
		e.Stake = kept.Stake
		return e
	}
	inSweets := played("saturday", 1)
	inSweets.Counted, inSweets.Stake.Unit = true, "sweets"
	for name, c := range map[string]struct {
		kept         settings.Evening
		latest, want party.Evening
		now          int
	}{
		"before the first game":    {kept, party.Evening{}, staked(party.Evening{ID: "saturday"}), 5},
		"no game in six hours":     {kept, party.Evening{}, party.Evening{}, 6},
		"after an earlier evening": {kept, played("noon", -1), staked(party.Evening{ID: "saturday"}), 1},
		"games keep it going":      {kept, played("saturday", 4), staked(played("saturday", 4)), 9},
		"six hours after a game":   {kept, played("saturday", 4), party.Evening{}, 10},
		"a later evening":          {kept, played("sunday", 1), played("sunday", 1), 2},
		"ended":                    {ended, played("saturday", -1), staked(played("saturday", -1)).End(), 1},
		"counted in another unit":  {kept, inSweets, inSweets, 2},
	} {
		if got := c.kept.With(c.latest, hour(c.now)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestThePartyCodeEndsWithTheEvening(t *testing.T) {
	kept, same := keptSample(), party.Evening{ID: "saturday"}
	if got := kept.Keep(same, kept.Changed); got.Code != kept.Code || got.Secret != kept.Secret {
		t.Errorf("the same evening keeps %+v", got)
	}
	for _, other := range []party.Evening{same.End(), {ID: "sunday"}} {
		if got := kept.Keep(other, kept.Changed); got.Code != "" || got.Secret != "" || got.Inviting {
			t.Errorf("%+v keeps %+v", other, got)
		}
	}
}
