package scenes

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/think"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// secondTab opens another window on the same stored data.
func (r *rig) secondTab() *rig {
	tab := newRig(r.TB, phone)
	tab.backend, tab.thinker = r.backend, r.thinker
	tab.launch(phone)
	return tab
}

func TestASecondTabActsOnWhatIsStoredNow(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "card-gotoku", "c3")
	menu, list := r.secondTab(), r.secondTab()
	list.tap("games", "game-1-more")
	r.tap("d4", "e5")

	menu.tap("continue")
	assert.Equal(t, 3, menu.board().Ply())
	r.tap("a1")
	menu.wait(screen.Second)
	assert.Equal(t, 4, menu.board().Ply(), "an open game follows too")
	menu.tap("a2")
	assert.Len(t, r.Store.Games(), 1)

	list.tap("delete")
	assert.Empty(t, r.Store.Games())
	list.launch(phone)
	list.tap("games", "deleted", "game-1", "back", "game-1")
	assert.Equal(t, 5, list.board().Ply(), "a deleted game outlasts a restart")
}

func TestTheComputerAnswersInOneTab(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	r.moves("a1")
	here := brain.last()
	tab := r.secondTab()
	tab.tap("continue")
	here.answers <- think.Answer{Move: logic.Move{To: point("b2")}}
	brain.play("c3")
	r.wait(screen.Second)
	tab.wait(screen.Second)
	assert.Equal(t, r.board().Moves(), tab.board().Moves())
	assert.Len(t, r.Store.Games(), 1)
}

func TestTwoTabsShareOneClock(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.moves("c3")
	tab := r.secondTab()
	tab.tap("continue")
	for range 30 {
		r.pass(time.Second)
		tab.pass(time.Second)
	}
	tab.moves("d4")
	r.wait(screen.Second)
	assert.Equal(t, 2, r.board().Ply())
	assert.Len(t, r.Store.Games(), 1)
}

type disk struct {
	store.Memory
	full bool
}

func (d *disk) Write(key string, value []byte) error {
	if d.full {
		return errors.New("no space left")
	}
	return d.Memory.Write(key, value)
}

func TestMovesMadeOnAFullDiskAreSavedOnceThereIsRoom(t *testing.T) {
	for name, then := range map[string]func(r *rig){"closing": func(r *rig) { r.onSuspend(true) }, "waiting": func(r *rig) { r.wait(screen.Second) }} {
		r, d := newRig(t, phone), &disk{Memory: store.Memory{}}
		r.backend = d
		r.launch(phone)
		r.tap("opponent-friend", "card-gotoku", "c3")
		d.full = true
		r.tap("d4", "e5", "a1", "more", "restart")
		assert.Contains(t, r.spoken, "The old game is not saved yet. Make room before you close Fiverow.")
		d.full = false
		then(r)
		r.launch(phone)
		r.tap("continue")
		assert.Equal(t, 4, r.board().Ply(), name)
	}
}

func TestAWindowTakesOverFromOneThatWasClosedWhileTheComputerThought(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	r.moves("a1")
	brain.play("b2")
	r.wait(screen.Second)
	tab := r.secondTab()
	tab.tap("continue")
	r.moves("a3") // and is closed
	replies := func() int {
		return len(slices.DeleteFunc(slices.Clone(brain.asked), func(q question) bool { return q.Task != think.Move }))
	}
	asked := replies()
	tab.wait(screen.Second)
	require.Equal(t, 5, tab.board().Ply())
	require.Equal(t, asked, replies(), "it leaves the thinking to the other")
	tab.pass(session.TakeOverAfter + time.Second)
	brain.play("c3")
	tab.wait(screen.Second)
	assert.Equal(t, "h8 i9 a1 b2 a3 c3", movesText(tab.board()))
}
