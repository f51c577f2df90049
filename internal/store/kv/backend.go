// Package kv is where a store lies: a flat set of named values, in a folder or in memory. The browser has a [Backend] of its own.
package kv

import (
	"io/fs"
	"maps"
	"slices"
)

// Backend is a flat set of named values, which other windows may change at any time.
// Keys are short, and hold only a to z, digits, "-" and ".". Values are UTF-8 text unless damaged.
type Backend interface {
	// Keys returns every key, in any order. With an error that is [Unreadable], it returns those that it could reach.
	Keys() ([]string, error)
	// Read returns a value, or an error that is [fs.ErrNotExist] if there is none.
	Read(key string) ([]byte, error)
	// Write sets a value wholly or not at all. The error is [Full] if there is no room.
	Write(key string, value []byte) error
	// Remove forgets a value. It is no error if there is none.
	Remove(key string) error
	// Apply makes all the changes, or none if it returns an error. That is [Full] if there is no room.
	Apply(Changes) error
}

// Changes holds the new value of each of some keys, or nil for a key that is to be removed.
type Changes map[string][]byte

// nonNil keeps an empty value from passing for a removal.
func nonNil(value []byte) []byte {
	if value == nil {
		return []byte{}
	}
	return value
}

// Memory is a [Backend] that lasts as long as the program. Make one with Memory{}.
type Memory map[string]string

// Keys implements [Backend].
func (m Memory) Keys() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

// Read implements [Backend].
func (m Memory) Read(key string) ([]byte, error) {
	value, ok := m[key]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return []byte(value), nil
}

// Write implements [Backend].
func (m Memory) Write(key string, value []byte) error {
	m[key] = string(value)
	return nil
}

// Remove implements [Backend].
func (m Memory) Remove(key string) error {
	delete(m, key)
	return nil
}

// Apply implements [Backend].
func (m Memory) Apply(changes Changes) error {
	for key, value := range changes {
		if value == nil {
			delete(m, key)
		} else {
			m[key] = string(value)
		}
	}
	return nil
}
