package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lenient"
)

// terms are what a creator has chosen. A rematch keeps them.
type terms struct {
	info    rules.Game
	options rules.Options
	style   style
	// A link has the secret beside the code.
	code, secret string
	// party is nil at a plain table.
	party   *liveParty
	private bool
	// screen is set while the creator is there to show the table, which then lives as long as they stay.
	screen bool
	// unnamed is set if nobody typed the name of the table.
	unnamed bool
}

// termsOf checks the game and the options of a request to create one.
func (l *Lobby) termsOf(r protocol.Request) (terms, error) {
	info, err := l.games.Find(cmp.Or(r.Game, protocol.DefaultGame))
	if err != nil {
		return terms{}, err
	}
	given, err := l.optionsOf(r)
	if err != nil {
		return terms{}, err
	}
	options, err := info.CheckOptions(given)
	style := newStyle(info, options, savedState{}, r.Party)
	return terms{info: info, options: options, style: style, private: r.Private, screen: r.Screen}, err
}

// optionsOf refuses a key that no game knows, so that a client's author hears
// of a misspelling. It drops grids, which only the lobby deals.
func (l *Lobby) optionsOf(r protocol.Request) (given rules.Options, err error) {
	if r.Options == nil {
		return given, nil
	}
	for _, key := range r.Options.Keys() {
		named := func(o rules.Option) bool { return strings.EqualFold(string(o.Key), string(key)) }
		if !slices.ContainsFunc(l.games.Options(), named) {
			return given, fmt.Errorf("there is no option %.40q", key)
		}
		// In a request, 0 and "" ask for the default.
		if value := r.Options.Value(key); value != lenient.Number(0) && value != lenient.Text("") {
			given = given.With(key, value)
		}
	}
	return given, nil
}

// features lists the optional requests and options that the lobby knows.
func (l *Lobby) features() (features []protocol.Feature) {
	for _, option := range l.games.Options() {
		if option.Feature() != "" && !slices.Contains(features, option.Feature()) {
			features = append(features, option.Feature())
		}
	}
	features = append(features, protocol.Parties, protocol.Reactions, protocol.Languages)
	return append(features, protocol.People, protocol.Lending, protocol.Crews, protocol.Cups)
}
