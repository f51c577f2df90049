package server

import (
	"io"
	"net/http"
	"strings"
	"time"
)

// A page can have the key to its seat kept in a cookie, because Safari erases what a script has stored after seven days
// without a visit, and leaves a server's cookies alone. The server itself keeps nothing.
//
// The cookie names no path. So a browser sends it just to this game's folder, under whatever folder a proxy serves the site.
const (
	seatCookie = "fiverow-seat"
	cookieAge  = 400 * 24 * time.Hour // the most that browsers grant
	longestKey = 64
)

// keepSeat takes a PUT, which a browser does not let another site's page send.
func keepSeat(w http.ResponseWriter, r *http.Request) {
	key, err := io.ReadAll(http.MaxBytesReader(w, r.Body, longestKey))
	cookie := &http.Cookie{
		Name: seatCookie, Value: string(key), MaxAge: int(cookieAge.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if err != nil || len(key) == 0 || cookie.Valid() != nil {
		http.Error(w, "that is no key", http.StatusBadRequest)
		return
	}
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
}

// returnSeat answers with the key that was kept, or with nothing.
func returnSeat(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Type", "text/plain")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	if cookie, err := r.Cookie(seatCookie); err == nil {
		_, _ = io.WriteString(w, cookie.Value) // a page that has gone needs no answer
	}
}
