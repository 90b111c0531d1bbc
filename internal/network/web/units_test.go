package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"lcr/internal/network/web"
)

func TestTheFactsOfferThePhonesOwnCurrencyFirst(t *testing.T) {
	handler := web.Handler()
	for query, want := range map[string]string{
		"lang=de&locale=de-CH": `"units":[{"unit":"CHF","title":"CHF"},{"unit":"$"`,
		"lang=de&locale=de-DE": `"units":[{"unit":"€"`,
		"lang=de&locale=%3F":   `{"unit":"sweets","title":"Bonbons"},{"unit":"","title":"Eigenes Wort"}]`,
	} {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/facts.json?"+query, nil))
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("%s: the facts lack %s", query, want)
		}
	}
}
