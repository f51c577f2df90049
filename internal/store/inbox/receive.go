// Package inbox takes the games that come in by link or file into the store.
package inbox

import (
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

type Receipt = store.Receipt

func Addressee(s *store.Store, l store.Link) (store.Player, bool) { return s.Addressee(l) }
func Receive(s *store.Store, l store.Link) Receipt                { return s.Receive(l) }
func Sequel(s *store.Store, next, after *store.Game) *store.Game  { return s.Sequel(next, after) }
func Settle(s *store.Store, g *store.Game, b match.Branch) bool   { return s.Settle(g, b) }
func KeepBoth(s *store.Store, g *store.Game) *store.Game          { return s.KeepBoth(g) }
func AddStudy(s *store.Store, g *store.Game) *store.Game          { return s.AddStudy(g) }
func ImportWarnings(r record.Record) []record.Warning             { return store.ImportWarnings(r) }
func Import(s *store.Store, r record.Record, source record.Source) (*store.Game, store.Arrival) {
	return s.Import(r, source)
}
