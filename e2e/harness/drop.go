package harness

import (
	"net/url"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Drop drops a file on the window as a file manager does, by the XDND protocol.
func (w *Window) Drop(path string) {
	w.tb.Helper()
	x, err := xgb.NewConnDisplay(w.display.name)
	check(w.tb, err)
	w.tb.Cleanup(x.Close) // The window answers the source after it has the file.
	atom := func(name string) xproto.Atom {
		reply, err := xproto.InternAtom(x, false, uint16(len(name)), name).Reply()
		check(w.tb, err)
		return reply.Atom
	}
	target, err := strconv.ParseUint(w.id, 10, 32)
	check(w.tb, err)
	source, err := xproto.NewWindowId(x)
	check(w.tb, err)
	root := xproto.Setup(x).DefaultScreen(x).Root
	created := xproto.CreateWindowChecked(x, 0, source, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	check(w.tb, created.Check())
	check(w.tb, xproto.SetSelectionOwnerChecked(x, source, atom("XdndSelection"), xproto.TimeCurrentTime).Check())

	tell := func(message string, flags, kind uint32) {
		event := xproto.ClientMessageEvent{
			Format: 32, Window: xproto.Window(target), Type: atom(message),
			Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(source), flags, kind, 0, 0}),
		}
		check(w.tb, xproto.SendEventChecked(x, false, event.Window, 0, string(event.Bytes())).Check())
	}
	const version = 5
	tell("XdndEnter", version<<24, uint32(atom("text/uri-list")))
	tell("XdndDrop", 0, xproto.TimeCurrentTime)
	w.handOver(x, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n")
}

// handOver answers the window's request for what was dropped.
func (w *Window) handOver(x *xgb.Conn, text string) {
	w.tb.Helper()
	var ask xproto.SelectionRequestEvent
	w.process.await(w.tb, "the window to ask for the drop", func() (asked bool) {
		event, _ := x.PollForEvent() // Every request so far was checked.
		ask, asked = event.(xproto.SelectionRequestEvent)
		return asked
	})
	const bitsPerItem = 8
	written := xproto.ChangePropertyChecked(x, xproto.PropModeReplace, ask.Requestor, ask.Property, ask.Target,
		bitsPerItem, uint32(len(text)), []byte(text))
	check(w.tb, written.Check())
	done := xproto.SelectionNotifyEvent{
		Time: ask.Time, Requestor: ask.Requestor, Selection: ask.Selection, Target: ask.Target, Property: ask.Property,
	}
	check(w.tb, xproto.SendEventChecked(x, false, ask.Requestor, 0, string(done.Bytes())).Check())
}
