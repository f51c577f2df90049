package platform

import "fiverow/internal/live"

// Herald is a Host that can say outside the game's picture that games wait for the player.
type Herald interface {
	// ShowWaiting sets the window's title, and the app's badge where there is one.
	ShowWaiting(Waiting)
}

// Waiting is the live games that wait for the current player.
type Waiting struct {
	Title  string
	Player string // as in a [live.Notice]; may be empty if the player gets no pushes
	Codes  []string
}

// Waker is a Host that calls no Update while the game is out of sight, but whose sockets live on.
type Waker interface {
	// OnWake names the function to call then, on any goroutine, whenever a socket has news, and now and then.
	OnWake(func())
}

// Pusher is a Host that can take a server's pushes while the game is closed.
type Pusher interface {
	PushAbility() PushAbility
	// Subscribe answers once, with no endpoint if that fails. With ask it may ask for permission, which works only during a tap.
	Subscribe(serverKey string, ask bool) <-chan live.Subscription
	Unsubscribe()
}

// PushAbility is whether a browser takes pushes. The page has the same numbers.
type PushAbility uint8

// The abilities.
const (
	NoPushes          PushAbility = iota // as on plain HTTP
	PushesIfInstalled                    // iOS has them only for an app on the home screen
	PushesBlocked
	PushesIfAsked
	PushesAllowed
)
