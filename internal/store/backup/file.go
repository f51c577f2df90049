// Package backup writes all that a device's players have to one file, and merges such a file into a store.
package backup

import "fiverow/internal/store"

type (
	File     = store.Backup
	Incoming = store.Incoming
)

var ErrTooLarge = store.ErrTooLarge

func Write(s *store.Store) ([]byte, error)                       { return s.Backup() }
func Is(file []byte) bool                                        { return store.IsBackup(file) }
func Read(file []byte) (File, error)                             { return store.ReadBackup(file) }
func Preview(s *store.Store, f File) []Incoming                  { return s.Preview(f) }
func Restore(s *store.Store, f File, same ...store.PlayerID) int { return s.Restore(f, same...) }
