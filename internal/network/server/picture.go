package server

import (
	"bytes"
	"context"
	"net/http"
	"reflect"
	"slices"
	"sync"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/screen/lettering"
	"lcr/internal/screen/picture"
	"lcr/internal/text/lang"
)

// keptPictures are enough for a party that reads every language, and a few others. Each is about 2 MB.
const keptPictures = 8

// studio draws the pictures of finales, one at a time, and keeps the latest.
type studio struct {
	// easel is full while a picture is drawn.
	easel chan struct{}
	fonts lettering.Installed

	mu   sync.Mutex
	kept []drawn
}

type drawn struct {
	finale ledger.Finale
	file   []byte
}

// servePicture takes the name of a picture as its key: only those at a party are told it.
func (d *Door) servePicture(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(2 * pictureWait)) // Else the usual one holds.
	waiting, cancel := context.WithTimeout(r.Context(), pictureWait)
	defer cancel()
	finale, err := d.pictured(waiting, r.PathValue("name"), lang.Language(r.URL.Query().Get("lang")).OrEnglish())
	if err == nil && finale == nil {
		http.NotFound(w, r)
		return
	}
	var file []byte
	if err == nil {
		file, err = d.studio.picture(waiting, *finale)
	}
	if err != nil {
		http.Error(w, "The picture cannot be drawn now: "+err.Error()+".", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Content-Disposition", `inline; filename="lcr-evening.png"`)
	w.Header().Set("Cache-Control", "private, no-cache") // A name in it can still be mended.
	w.Header().Set("ETag", tagOf(file))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file))
}

// pictured asks the lobby for a finale.
func (d *Door) pictured(waiting context.Context, name string, reader lang.Language) (*ledger.Finale, error) {
	answer := make(chan *ledger.Finale, 1)
	d.config.Take(func(l *lobby.Lobby, _ *lobby.Output) { answer <- l.Pictured(name, reader) })
	select {
	case finale := <-answer:
		return finale, nil
	case <-waiting.Done():
		return nil, waiting.Err()
	}
}

func (s *studio) picture(waiting context.Context, finale ledger.Finale) ([]byte, error) {
	if file := s.find(finale); file != nil {
		return file, nil
	}
	select {
	case s.easel <- struct{}{}:
		defer func() { <-s.easel }()
	case <-waiting.Done():
		return nil, waiting.Err()
	}
	if file := s.find(finale); file != nil { // Another phone has had it drawn meanwhile.
		return file, nil
	}
	file, err := picture.PNG(finale, s.fonts.Font)
	if err == nil {
		s.keep(drawn{finale, file})
	}
	return file, err
}

func (s *studio) find(finale ledger.Finale) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.kept, func(d drawn) bool { return reflect.DeepEqual(d.finale, finale) }); i >= 0 {
		return s.kept[i].file
	}
	return nil
}

func (s *studio) keep(latest drawn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept = slices.Delete(append(s.kept, latest), 0, max(0, len(s.kept)+1-keptPictures))
}
