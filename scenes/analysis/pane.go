package analysis

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/sprites"
)

// pane is a part of the analysis with a state of its own. It has a tab, unless arrangement.go finds it a place of its own.
// A new pane embeds [core] and [noHooks], and is listed in [newReview].
//
// The hooks are called whether or not the pane is in view, also in the plain review. See [core.isOpen].
type pane interface {
	// tab says how the pane is named.
	tab() tab
	// content returns what the pane shows. It fills whatever room it gets.
	content() layout.Box

	// start is called when work in the background may begin, and stop when it must end.
	start()
	stop()
	// update is called on each tick.
	update()
	// key reports whether the pane used a key.
	key(input.Key) bool
	// mark adds the pane's signs to the board.
	mark(*board.Marks)
	// treeChanged is called when the tree has been opened, edited or read anew.
	treeChanged()
	// placeChanged is called when the player has gone to another move of the tree, or has played one.
	placeChanged()
}

// tab is a pane's name.
type tab struct {
	id    input.ID
	icon  sprites.Icon
	label i18n.Text
}

// noHooks does nothing for the hooks that a pane has no use for. Each pane has its own tab, content and mark.
type noHooks struct{}

func (noHooks) start()             {}
func (noHooks) stop()              {}
func (noHooks) update()            {}
func (noHooks) key(input.Key) bool { return false }
func (noHooks) treeChanged()       {}
func (noHooks) placeChanged()      {}
