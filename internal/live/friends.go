package live

import (
	"net/url"
	"strings"
	"unicode"
)

// Secret is random letters by which a server knows a player again, from game to game. Only their devices have it.
type Secret string

// MaxSecrets is how many secrets a player may show at once. Two devices that become one by a backup have one each.
const MaxSecrets = 8

// Person is what others learn of a [Secret]. It names its holder, and opens nothing.
type Person string

// What a client sends about friends. An inbox answers Follow and Push, and a preview Decline.
const (
	Follow  Type = "follow"
	Push    Type = "push"
	Decline Type = "decline"
)

// What a server sends to a client that follows.
const (
	IsInbox   Type = "inbox"
	IsChanged Type = "changed"
)

// The causes that concern friends and pushes.
const (
	NotFriends    Cause = "not_friends" // the two have not met, one has removed the other, or the challenge is for someone else
	BadPush       Cause = "bad_push"    // the server sends nothing to that address, or no pushes at all
	TooManyPushes Cause = "too_many_pushes"
)

// FriendCauses lists them.
var FriendCauses = []Cause{NotFriends, BadPush, TooManyPushes}

// FriendFields is the part of a [Request] that concerns friends.
type FriendFields struct {
	Secrets      []Secret      `json:"secrets,omitempty"`
	To           []Person      `json:"to,omitempty"` // the friend for whom a new game's other seat is kept
	Friends      []Person      `json:"friends,omitempty"`
	Removed      []Person      `json:"removed,omitempty"`
	Subscription *Subscription `json:"subscription,omitempty"`
}

// Challenge is how a game stands whose free seat is kept for one friend.
type Challenge string

// A game is no longer a challenge once it is accepted or withdrawn.
const (
	Unanswered Challenge = "waiting"
	Declined   Challenge = "declined"
)

// Inbox is what waits on a server for a player.
type Inbox struct {
	Challenges []string `json:"challenges"`         // codes
	PushKey    string   `json:"push_key,omitempty"` // to subscribe with; empty if the server sends no pushes
}

// Subscription is where a browser takes pushes. All but the last two fields come from the browser.
type Subscription struct {
	Endpoint  string `json:"endpoint"`
	P256dh    string `json:"p256dh"`
	Auth      string `json:"auth"`
	ServerKey string `json:"server_key"` // the [Inbox.PushKey] that it was made with
	Language  string `json:"language,omitempty"`
	Player    string `json:"player,omitempty"` // tells the players of a device apart
}

// Notice is what a push holds. The service worker puts it into words.
type Notice struct {
	News     News   `json:"news"`
	Code     string `json:"code"`
	Name     string `json:"name"` // the other player's
	Language string `json:"language"`
	Player   string `json:"player"`
}

// News is what a push tells of.
type News string

// The news.
const (
	YourTurn   News = "turn"
	Challenged News = "challenge"
	GameOver   News = "over"
)

// What may follow the code in a link.
const (
	KeyMark    = "&key="    // the link hands a seat to another device
	PlayerMark = "&player=" // the link is a notice's, and for this player of the device
)

// LinkPart returns the letters and digits that follow a mark in a game's link, or "".
func LinkPart(text, mark string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	_, fragment, _ := strings.Cut(text, linkMark)
	_, part, _ := strings.Cut(fragment, mark)
	if end := strings.IndexFunc(part, func(r rune) bool { return !isAlphanumeric(r) }); end >= 0 {
		return part[:end]
	}
	return part
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
