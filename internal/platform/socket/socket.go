//go:build !js

// Package socket is the WebSocket of the desktop and the phone apps. A browser has its own.
package socket

import (
	"context"
	"time"

	"github.com/coder/websocket"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
)

// closeTime is how long a socket that is closed may go on sending what was queued.
const closeTime = 3 * time.Second

type socket struct {
	outbox chan []byte
	cancel context.CancelFunc
}

// Dial is a [client.Dialer].
func Dial(url string, inbox *client.Inbox) client.Socket {
	ctx, cancel := context.WithCancel(context.Background())
	s := &socket{outbox: make(chan []byte, 64), cancel: cancel}
	go func() {
		defer inbox.End()
		defer cancel()
		conn, _, err := websocket.Dial(ctx, url, nil)
		if err != nil {
			return
		}
		conn.SetReadLimit(live.MaxServerMessage)
		go s.write(ctx, conn)
		for {
			_, message, err := conn.Read(ctx)
			if err != nil {
				return
			}
			inbox.Put(message)
		}
	}()
	return s
}

func (s *socket) write(ctx context.Context, conn *websocket.Conn) {
	defer conn.Close(websocket.StatusNormalClosure, "")
	for {
		select {
		case message, open := <-s.outbox:
			if !open || conn.Write(ctx, websocket.MessageText, message) != nil {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *socket) Send(message []byte) {
	select {
	case s.outbox <- message:
	default:
		s.cancel() // the server takes nothing, so the connection is as good as lost
	}
}

func (s *socket) Close() {
	close(s.outbox)
	time.AfterFunc(closeTime, s.cancel)
}
