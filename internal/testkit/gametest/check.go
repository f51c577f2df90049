package gametest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Check tries a property with the same cases on every run, unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// Cases returns how many of a test's seeded cases to run: all of them, or a tenth under -short.
func Cases(all uint64) uint64 {
	if testing.Short() {
		return (all + 9) / 10
	}
	return all
}
