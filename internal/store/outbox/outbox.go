// Package outbox keeps a player's acts in live games until the server has answered them.
package outbox

import "fiverow/internal/store"

type Act = store.Act

// Outbox is one player's.
type Outbox struct{ s *store.Store }

// Of returns the current player's outbox.
func Of(s *store.Store) Outbox { return Outbox{s} }

func (o Outbox) Post(a Act)        { o.s.Post(a) }
func (o Outbox) Acts() []Act       { return o.s.Outbox() }
func (o Outbox) Remove(a Act) bool { return o.s.RemoveAct(a) }
