package server

import (
	"cmp"
	"log/slog"

	"lcr/internal/network/server/internal/tabledb"
	"lcr/internal/text/lang"
)

// reporter tells of trouble with tables.db: in English to the log, and in a player's words to notify, which may be nil.
type reporter struct {
	log    *slog.Logger
	notify func(lang.Phrase)
}

func (r reporter) say(text lang.Text, values ...any) {
	if r.notify != nil {
		r.notify(lang.Later(text, values...))
	}
}

func (r reporter) notOpened(err error) {
	r.log.Warn("tables will not outlive this server", "reason", err)
	r.say("These tables will be lost if LCR stops, as tables.db cannot be used: %v.", tabledb.Reason(err))
}

func (r reporter) damaged(aside string) {
	r.log.Warn("tables.db is damaged; going on with what could be read", "original", cmp.Or(aside, "tables.db"))
	r.say("%s", damageNotice(aside))
}

func damageNotice(aside string) lang.Phrase {
	return lang.Later("The file tables.db was damaged, so games may be missing. The original is kept as %s.",
		cmp.Or(aside, "tables.db"))
}

func (r reporter) notRestored(faults []error) {
	for _, err := range faults {
		r.log.Warn("cannot restore a table", "error", err)
	}
	if len(faults) > 0 {
		r.say("Some tables in tables.db could not be restored.")
	}
}

func (r reporter) notStored(err error) {
	r.log.Warn("cannot store the tables; play goes on", "error", err)
	r.say("The tables cannot be saved: %v. Play goes on.", tabledb.Reason(err))
}

func (r reporter) storedAgain() {
	r.log.Info("the tables are being stored again")
	r.say("The tables are being saved again.")
}

func (r reporter) notForgotten(err error) {
	r.log.Warn("cannot forget the tables", "error", err)
	r.say("The file tables.db cannot be removed: %v.", tabledb.Reason(err))
}
