package client

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"lcr/internal/files/theme"
	"lcr/internal/text/lang"
)

const (
	themeWait   = time.Minute
	maxThemeMiB = 128
)

// FetchTheme downloads the theme that a server has named by an id. It waits, for a minute at most.
func FetchTheme(address, id string) (*theme.Theme, error) {
	socket, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	folder := "http" + strings.TrimSuffix(strings.TrimPrefix(socket, "ws"), "ws") + "theme/"
	ctx, cancel := context.WithTimeout(context.Background(), themeWait)
	defer cancel()
	web := direct(&http.Transport{})
	defer web.CloseIdleConnections()
	room := int64(maxThemeMiB << 20)
	return theme.Gather(lang.Later("The host's theme"), func(name string) ([]byte, error) {
		file, err := fetchPicture(ctx, web, folder+name+"?"+url.QueryEscape(id), room)
		room -= int64(len(file))
		return file, err
	})
}

// fetchPicture gives nil for a picture of the default theme, which this program paints at any size.
func fetchPicture(ctx context.Context, web *http.Client, link string, room int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil {
		return nil, err
	}
	response, err := web.Do(request)
	if err != nil {
		return nil, lang.Errorf("the server did not answer")
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, lang.Errorf("the server answered with status %d", response.StatusCode)
	}
	if response.Header.Get(theme.DefaultHeader) != "" {
		return nil, nil
	}
	file, err := io.ReadAll(io.LimitReader(response.Body, min(room, theme.MaxFileBytes)+1))
	size := int64(len(file))
	switch {
	case err != nil:
		return nil, lang.Errorf("the download was cut short")
	case size > theme.MaxFileBytes:
		return nil, lang.Errorf("the picture is over %d MiB", theme.MaxFileBytes>>20)
	case size > room:
		return nil, lang.Errorf("the theme is over %d MiB", maxThemeMiB)
	}
	return file, nil
}
