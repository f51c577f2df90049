// Package input is the one queue through which every device, host and test reaches the scenes.
package input

import (
	"bytes"
	"errors"
	"slices"
	"sync"

	"fiverow/logic/record"
)

// Event is something that the player or the system did: one of the types below.
type Event interface{ event() }

// Phase is a step in a press.
type Phase uint8

// The phases. A mouse also moves with no button down, and cancels when it leaves the window.
const (
	Down Phase = iota
	Move
	Up
	Cancel
)

// Pointer is a mouse's main button, or one finger. Hosts report every finger, each with its own ID.
// Positions are in device-independent pixels from the top left of the window.
type Pointer struct {
	Phase Phase
	ID    int
	Touch bool
	X, Y  float64
}

// Scroll is a turn of the wheel, in device-independent pixels. Positive shows what lies below.
type Scroll struct{ By float64 }

// Key is a named action, whatever key or gesture gave it.
type Key uint8

// The actions.
const (
	KeyLeft Key = iota
	KeyRight
	KeyUp
	KeyDown
	KeyNext     // Tab
	KeyPrevious // Shift+Tab
	KeyConfirm  // Enter, Space
	KeyEscape   // drops a held piece, closes a dialog, or else goes one screen back
	KeyBack     // the browser's or phone's Back: closes a dialog, or else goes one screen back
	KeyUndo     // U, Ctrl+Z
	KeyRedo     // Ctrl+Y, Ctrl+Shift+Z
	KeyDot      // D
	KeyHint     // H
	KeyFirst    // Home
	KeyLast     // End
	KeyDelete   // Delete, Backspace
)

// MovesFocus reports whether the key moves the focus or presses what has it.
func (k Key) MovesFocus() bool {
	return slices.Contains([]Key{KeyLeft, KeyRight, KeyUp, KeyDown, KeyNext, KeyPrevious, KeyConfirm}, k)
}

// ID names a control on the screen, such as "undo", or "h8" for a point.
type ID string

// Activate presses a control on behalf of a screen reader.
type Activate struct{ ID ID }

// Focus moves the keyboard focus to a control. An empty ID hides it.
type Focus struct{ ID ID }

// Typed sets the whole text of a field.
type Typed struct {
	ID   ID
	Text string
	Tail int // how many of its bytes follow the caret
}

// Open brings in a game file or link that was dropped, picked, pasted or named at start.
type Open struct {
	Data   []byte
	Stream record.Stream // in place of Data, for a file over [record.MaxBytes]
	Name   string        // of the file, if it has one
	Err    error         // it could not be read

	Charset record.Charset // chosen by the player, or ""
	Nth     int            // the game that was chosen from several, or 0
}

// Content returns what is brought in, whatever its size.
func (o Open) Content() record.Stream {
	if o.Stream != nil {
		return o.Stream
	}
	return bytes.NewReader(o.Data)
}

// Browse is a host's answer to PickFile if it has no dialog for that. The game then shows the folders itself.
type Browse struct {
	Folder string            // to begin in, or ""
	Open   func(path string) // takes the file that is picked, and an Open follows
}

// ErrClipboard is the Err of an Open for which the clipboard could not be read.
var ErrClipboard = errors.New("the clipboard cannot be read")

// StorageAtRisk says that the system has refused to promise that it keeps what is stored.
type StorageAtRisk struct{}

// Sent reports how a request to share or export ended.
type Sent struct {
	How  Delivery
	Path string // of a Saved file, where the player needs to be told
}

// Delivery is what became of something shared or exported.
type Delivery uint8

// The deliveries.
const (
	Failed Delivery = iota
	Copied
	Saved
	Shared // through the system's sheet, and not copied
)

func (Pointer) event()       {}
func (Scroll) event()        {}
func (Key) event()           {}
func (Activate) event()      {}
func (Focus) event()         {}
func (Typed) event()         {}
func (Open) event()          {}
func (Browse) event()        {}
func (Sent) event()          {}
func (StorageAtRisk) event() {}

// Queue holds events until the next update. Its zero value is ready, and any goroutine may use it.
type Queue struct {
	mu     sync.Mutex
	events []Event
}

// Push adds an event.
func (q *Queue) Push(e Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events = append(q.events, e)
}

// Drain returns the waiting events in order, and empties the queue.
func (q *Queue) Drain() []Event {
	q.mu.Lock()
	defer q.mu.Unlock()
	events := q.events
	q.events = nil
	return events
}
