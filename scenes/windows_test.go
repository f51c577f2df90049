package scenes_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestASecondTabActsOnWhatIsStoredNow(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gotoku", "opponent-friend", "start", "c3")
	menu, list := r.SecondTab(), r.SecondTab()
	list.Tap("games", "game-1-more")
	r.Tap("d4", "e5")

	menu.Tap("continue")
	assert.Equal(t, 3, menu.Board().Ply())
	r.Tap("a1")
	menu.Wait(screen.Second)
	assert.Equal(t, 4, menu.Board().Ply(), "an open game follows too")
	menu.Tap("a2")
	assert.Len(t, r.Store.Games(), 1)

	list.Tap("delete")
	assert.Empty(t, r.Store.Games())
	list.Launch(scenetest.Phone)
	list.Tap("games", "deleted", "game-1", "back", "game-1")
	assert.Equal(t, 5, list.Board().Ply(), "a deleted game outlasts a restart")
}

func TestTheComputerAnswersInOneTab(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	r.Moves("a1")
	here := brain.Last()
	tab := r.SecondTab()
	tab.Tap("continue")
	here.Answers <- think.Answer{Move: logic.Move{To: scenetest.Point("b2")}}
	brain.Play("c3")
	r.Wait(screen.Second)
	tab.Wait(screen.Second)
	assert.Equal(t, r.Board().Moves(), tab.Board().Moves())
	assert.Len(t, r.Store.Games(), 1)
}

func TestTwoTabsShareOneClock(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.Moves("c3")
	tab := r.SecondTab()
	tab.Tap("continue")
	for range 30 {
		r.Pass(time.Second)
		tab.Pass(time.Second)
	}
	tab.Moves("d4")
	r.Wait(screen.Second)
	assert.Equal(t, 2, r.Board().Ply())
	assert.Len(t, r.Store.Games(), 1)
}

func TestMovesMadeOnAFullDiskAreSavedOnceThereIsRoom(t *testing.T) {
	for name, then := range map[string]func(r *scenetest.Rig){
		"closing": func(r *scenetest.Rig) { r.SetSuspended(true) },
		"waiting": func(r *scenetest.Rig) { r.Wait(screen.Second) },
	} {
		r, d := scenetest.New(t, scenetest.Phone), &scenetest.Disk{Memory: kv.Memory{}}
		r.Backend = d
		r.Launch(scenetest.Phone)
		r.Tap("card-gotoku", "opponent-friend", "start", "c3")
		d.Full = true
		r.Tap("d4", "e5", "a1", "more", "restart")
		assert.NotContains(t, r.Spoken, r.Say(i18n.GameKept))
		d.Full = false
		then(r)
		r.Launch(scenetest.Phone)
		r.Tap("continue")
		assert.Equal(t, 4, r.Board().Ply(), name)
	}
}

func TestAWindowTakesOverFromOneThatWasClosedWhileTheComputerThought(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	r.Moves("a1")
	brain.Play("b2")
	r.Wait(screen.Second)
	tab := r.SecondTab()
	tab.Tap("continue")
	r.Moves("a3") // and is closed
	replies := func() int {
		return len(slices.DeleteFunc(slices.Clone(brain.Asked), func(q scenetest.Question) bool { return q.Task != think.Move }))
	}
	asked := replies()
	tab.Wait(screen.Second)
	require.Equal(t, 5, tab.Board().Ply())
	require.Equal(t, asked, replies(), "it leaves the thinking to the other")
	tab.Pass(session.TakeOverAfter + time.Second)
	brain.Play("c3")
	tab.Wait(screen.Second)
	assert.Equal(t, "h8 i9 a1 b2 a3 c3", scenetest.MovesText(tab.Board()))
}
