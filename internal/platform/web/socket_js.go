package web

import (
	"syscall/js"

	"fiverow/internal/live/client"
)

// socket is the browser's own WebSocket, since net/http would add over a megabyte to the download.
type socket struct {
	ws       js.Value // undefined if the browser refused to make one
	waiting  []string // what was sent before it opened
	handlers map[string]js.Func
}

const socketConnecting, socketOpen = 0, 1

func (h *host) Dial(url string, inbox *client.Inbox) client.Socket {
	s := &socket{handlers: map[string]js.Func{}}
	if try(func() { s.ws = js.Global().Get("WebSocket").New(url) }) != nil {
		inbox.End()
		return s
	}
	s.on("onopen", func(js.Value) {
		for _, message := range s.waiting {
			s.ws.Call("send", message)
		}
		s.waiting = nil
	})
	s.on("onmessage", func(e js.Value) {
		inbox.Put([]byte(e.Get("data").String()))
		h.turns().Call("wake")
	})
	s.on("onclose", func(js.Value) { inbox.End() })
	return s
}

func (s *socket) on(name string, handle func(event js.Value)) {
	s.handlers[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	s.ws.Set(name, s.handlers[name])
}

func (s *socket) Send(message []byte) {
	if s.ws.IsUndefined() {
		return
	}
	switch s.ws.Get("readyState").Int() {
	case socketConnecting:
		s.waiting = append(s.waiting, string(message))
	case socketOpen:
		s.ws.Call("send", string(message))
	}
}

func (s *socket) Close() {
	for name, handler := range s.handlers {
		s.ws.Set(name, nil)
		handler.Release()
	}
	if !s.ws.IsUndefined() {
		s.ws.Call("close")
	}
}
