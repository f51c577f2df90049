package kv

// Trouble is something about stored data that the player should hear of. Play goes on regardless.
type Trouble uint8

// The troubles.
const (
	Unwritable Trouble = iota + 1 // read-only or blocked: changes last only until the program ends
	Full                          // as Unwritable, for lack of room
	Unreadable                    // something could not be read, and was left as it is
	Damaged                       // something was damaged, and has been set aside
	Newer                         // something comes from a newer version, and was left as it is
)

// Error implements error.
func (t Trouble) Error() string {
	return [...]string{
		Unwritable: "nothing can be saved",
		Full:       "the storage is full",
		Unreadable: "saved data cannot be read",
		Damaged:    "damaged data was set aside",
		Newer:      "data from a newer version was left alone",
	}[t]
}
