package online_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/livetest"
	"fiverow/internal/live/server"
	"fiverow/internal/live/server/push/pushtest"
	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/friends"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/online"
	"fiverow/scenes/scenetest"
)

// playOnce has a guest join a host's game and resign it. Both end on their menus.
func playOnce(host, guest *scenetest.Rig) {
	host.Helper()
	guest.Accept(host.HostGame("gotoku"), "join")
	host.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(host, guest, "c3 d4")
	guest.Tap("more", "resign", "yes")
	for _, r := range []*scenetest.Rig{host, guest} {
		r.AwaitScreen(scenes.ResultName)
		r.Nav.Home()
		r.Wait(1)
	}
}

func twoFriends(t *testing.T, changes ...func(*server.Config)) (anna, ben *scenetest.Rig) {
	t.Parallel()
	anna = scenetest.Browser(t, livetest.Serve(t, changes...), "Anna")
	ben = anna.Another("Ben")
	playOnce(anna, ben)
	return anna, ben
}

func challenge(r *scenetest.Rig, choices ...string) {
	r.Helper()
	r.Tap("friends")
	r.Tap(append(choices, "friend-0")...)
	r.AwaitScreen(online.InvitationName)
}

func awaitTitle(r *scenetest.Rig, title string) {
	r.Helper()
	r.Until(title, func() bool { return r.Waiting.Title == title })
}

func TestAFriendIsChallengedWithOneTap(t *testing.T) {
	anna, ben := twoFriends(t)
	challenge(anna, "card-gobang", "options", "options-clock", "days-3", "done")
	assert.Contains(t, anna.Text(), "Waiting for Ben to answer")
	awaitTitle(ben, "(1) Anna challenges you · Fiverow")
	ben.Reload(scenetest.Phone)
	assert.Contains(t, ben.Label("continue"), "Anna challenges you")
	ben.Tap("continue")
	assert.Contains(t, ben.Text(), "3 days a move")
	ben.Tap("accept")
	ben.AwaitScreen(scenes.PlayName)
	anna.AwaitScreen(scenes.PlayName)
	assert.Equal(t, logic.Gobang, ben.Board().Rules().Game)
	awaitTitle(anna, "(1) Your turn · Fiverow")
	awaitTitle(ben, "Fiverow")

	scenetest.Alternate(anna, ben, "h8")
	awaitTitle(anna, "Fiverow")
	assert.Contains(t, ben.Text(), "3 d")
	ben.Wait(5 * screen.Second)
	before := ben.Current.Clock(logic.White)
	ben.Pass(5 * time.Second)
	assert.Equal(t, before, ben.Current.Clock(logic.White), "the clock stands still for an hour")
	ben.Clock = ben.Clock.Add(19*time.Hour + time.Minute)
	assert.Equal(t, "2 d 5 h", ben.TimeLeft(ben.Current.Clock(logic.White).Left, true))
}

func TestAChallengeIsDeclinedOrWithdrawn(t *testing.T) {
	anna, ben := twoFriends(t)
	challenge(anna)
	anna.Tap("back")
	ben.Await("Anna challenges you")
	ben.AwaitControl("continue")
	ben.Unplug()
	ben.Tap("continue", "decline")
	ben.Reload(scenetest.Phone)
	ben.Heal()
	anna.Await("Ben says no")
	anna.Tap("continue", "ok")

	challenge(anna)
	ben.AwaitControl("continue")
	ben.Tap("continue")
	anna.Tap("cancel")
	ben.Await("no longer open")
	awaitTitle(ben, "Fiverow")
	for r, tally := range map[*scenetest.Rig]string{anna: "1 : 0", ben: "0 : 1"} {
		r.Until("the game to go", func() bool { return len(r.Store.Games())+len(r.Store.Deleted()) == 1 })
		r.Tap("friends")
		assert.Contains(t, r.Label("friend-0"), tally)
	}
}

func TestTwoWhoChallengeEachOtherAtOnceFindAGame(t *testing.T) {
	anna, ben := twoFriends(t)
	anna.Tap("friends", "card-gotoku", "friend-0")
	ben.Tap("friends", "card-gobang", "friend-0")
	anna.AwaitScreen(online.InvitationName)
	anna.AwaitControl("challenge-0")
	ben.AwaitScreen(online.InvitationName)
	ben.AwaitControl("challenge-0")
	anna.Tap("challenge-0", "accept")
	ben.AwaitScreen(scenes.PlayName)
	anna.AwaitScreen(scenes.PlayName)
	assert.Equal(t, logic.Gobang, anna.Board().Rules().Game)
	assert.Equal(t, ben.Current.Game.Live.Code, anna.Current.Game.Live.Code)
}

func TestFriendsAreKnownByMoreThanTheirNames(t *testing.T) {
	anna, ben := twoFriends(t)
	playOnce(anna, anna.Another("Ben"))
	playOnce(ben, anna)
	for _, e := range anna.Store.Games() {
		anna.Store.Delete(anna.Store.Load(e))
	}
	anna.Store.EmptyDeleted()
	anna.Tap("friends")
	assert.Contains(t, anna.Label("friend-0"), "Ben. Score 1 : 1")
	assert.Contains(t, anna.Label("friend-1"), "Ben (2). Score 1 : 0")
	assert.False(t, anna.Has("friend-2"))

	anna.Tap("friend-0-more", "remove-friend", "yes")
	assert.False(t, anna.Has("friend-1"))
	anna.Wait(2)
	anna.Until("the server to hear", func() bool { return !anna.Busy() })
	challenge(ben)
	assert.Contains(t, ben.Heard(), "A challenge cannot reach Anna")
	ben.Tap("copy")
	anna.Accept(ben.Links[len(ben.Links)-1], "join")
	all, removed := friends.Of(anna.Store).All()
	assert.Len(t, all, 2, "a new invitation makes them friends again")
	assert.Empty(t, removed)
}

func TestFriendsComeWithABackupAndFromAnEarlierRelease(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben := anna.Another("Ben")
	playOnce(anna, ben)
	for _, r := range []*scenetest.Rig{anna, ben} { // that release stored just the games
		newFact := regexp.MustCompile(`^(met|secret)-`)
		maps.DeleteFunc(r.Backend.(kv.Memory), func(key, _ string) bool { return newFact.MatchString(key) })
		r.Clock = time.Now()
		r.Reload(scenetest.Phone)
	}
	anna.Until("Ben's new secret", func() bool {
		all, _ := friends.Of(anna.Store).All()
		return len(all) == 1 && len(all[0].People) == 2
	})
	data, err := backup.Write(anna.Store)
	require.NoError(t, err)
	file, err := backup.Read(data)
	require.NoError(t, err)
	tablet := anna.Another("Anna")
	for range 2 {
		backup.Restore(tablet.Store, file)
	}
	tablet.Reload(scenetest.Phone)
	tablet.Tap("friends")
	assert.Contains(t, tablet.Label("friend-0"), "Ben. Score 1 : 0")
	tablet.Tap("friend-0")
	awaitTitle(ben, "(1) Anna challenges you · Fiverow")
}

func TestASeatIsHandedToAnotherDevice(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Tap("more", "other-device")
	assert.Contains(t, anna.Text(), "This code is secret")
	anna.Tap("copy", "close")
	link := anna.Links[len(anna.Links)-1]
	address, _, _ := strings.Cut(link, "#")
	assert.Equal(t, anna.Page, address)

	tablet := anna.Another("")
	tablet.Drop(link[:len(link)-1])
	tablet.Await("does not know your seat")
	assert.Empty(t, tablet.Screen.Fragment)
	tablet.Drop(link)
	tablet.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(tablet, ben, "c3 d4")
	anna.Until("both moves", func() bool { return anna.Board().Ply() == 2 })
	scenetest.Alternate(anna, ben, "c4")
	ben.Tap("menu")
	challenge(ben)
	for _, r := range []*scenetest.Rig{anna, tablet} {
		awaitTitle(r, "(1) Ben challenges you · Fiverow")
	}
	all, _ := friends.Of(ben.Store).All()
	assert.Len(t, all, 1)
}

func TestAHiddenTabsTitleFollowsTheTurn(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	hidden := ben.LiveTab()
	*anna.Party = []*scenetest.Rig{anna, ben}
	hidden.Backend = maps.Clone(ben.Backend.(kv.Memory)) // so that only the server can tell it
	hidden.Reload(scenetest.Phone)
	hidden.SetSuspended(true)
	scenetest.Alternate(anna, ben, "c3")
	hidden.AwaitHidden("the turn", func() bool { return len(hidden.Waiting.Codes) == 1 })
	assert.Equal(t, "(1) Your turn · Fiverow", hidden.Waiting.Title)
	scenetest.Alternate(anna, ben, "d4")
	hidden.AwaitHidden("the turn to pass", func() bool { return hidden.Waiting.Title == "Fiverow" })
}

func TestAPushLeadsToItsPlayersGame(t *testing.T) {
	service := pushtest.Serve(t)
	anna, ben := twoFriends(t, func(cfg *server.Config) { cfg.PushOrigins = []string{service.URL} })
	ben.Tap("friends")
	assert.False(t, ben.Has("pushes"), "as on plain HTTP")
	ben.Pushes = platform.PushesIfAsked
	ben.Reload(scenetest.Phone)
	ben.Tap("friends")
	ben.Await("You play live") // the rows have found their places
	ben.AwaitControl("pushes")
	ben.Tap("pushes")
	ben.Await("has not switched notifications on")
	ben.PushService = service
	ben.Tap("pushes")
	ben.Until("pushes", func() bool { return ben.Device.Pushes().On && !ben.Device.Pushes().Busy })
	first := ben.Store.Player()
	ben.SwitchTo(ben.Store.AddPlayer("Cleo", ""))
	ben.Wait(1)

	challenge(anna)
	got := service.Next()
	assert.Equal(t, []any{live.Challenged, "Anna", "en"}, []any{got.News, got.Name, got.Language})
	ben.Drop(live.Link(ben.Page, got.Code) + live.PlayerMark + got.Player)
	ben.AwaitControl("accept")
	assert.Equal(t, first.ID, ben.Store.Player().ID)
	ben.Tap("accept")
	anna.AwaitScreen(scenes.PlayName)
	ben.AwaitScreen(scenes.PlayName)
	ben.Until("the line", func() bool { return ben.Device.Pushes().On })
	ben.SetSuspended(true)
	anna.Until("Ben to leave", func() bool { return anna.Current.PresenceOf(logic.White) == session.Away })
	anna.Moves("h8")
	anna.Until("the push", func() bool { return service.Waiting() > 0 })
	assert.Equal(t, live.YourTurn, service.Next().News)
	awaitTitle(ben, "(1) Your turn · Fiverow")

	ben.SetSuspended(false)
	ben.Tap("more", "notifications", "pushes")
	assert.False(t, ben.Subscribed)
	ben.Until("the server to drop it", func() bool { return friends.Of(ben.Store).Pushes() == friends.Pushes{} })

	ben.Tap("pushes")
	ben.Until("pushes", func() bool { return ben.Device.Pushes().On && !ben.Device.Pushes().Busy })
	ben.Nav.Home()
	ben.Wait(1)
	ben.Tap("player", "edit-player", "remove-player", "yes")
	assert.False(t, ben.Subscribed, "a removed player gets none")
}

func TestADeviceThatHasNotPlayedOnlineHasNoPost(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Page = "https://example.org/"
	r.Offline, r.Pushes = true, platform.PushesAllowed
	r.Pass(time.Minute)
	r.SetSuspended(true)
	r.SetSuspended(false)
	r.Pass(time.Minute)
	assert.Empty(t, r.Dialled)
}

func TestTourOfFriends(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := func(name string) {
			r.Nav.Toasts = nil
			r.Invalidate(screen.Everything)
			r.Wait(screen.EntryTicks + 1)
			stop("friends-" + name)
		}
		r.Pushes = platform.PushesIfAsked
		r.ShowFriends("friends")
		r.Tap("friends")
		r.AwaitControl("pushes")
		visit("page")
		r.Tap("pushes", "all-friends")
		visit("all")
		r.Tap("friend-0-more")
		visit("friend")
		r.Tap("remove-friend")
		visit("remove")
		r.Tap("no", "options", "options-clock", "days-3")
		visit("days")
		r.Tap("done", "challenge-0")
		visit("challenge")
		r.Tap("back")
		visit("menu")
		r.ShowFriends("challenging")
		visit("crossed")
		r.ShowFriends("days")
		visit("clock")
		r.Tap("more")
		visit("more")
		r.Tap("other-device")
		visit("hand")
		r.Tap("close")
		for name, ability := range map[string]platform.PushAbility{"ios": platform.PushesIfInstalled, "blocked": platform.PushesBlocked} {
			r.Pushes = ability
			r.Tap("more", "notifications")
			visit(name)
			r.Tap("close")
		}
	})
}
