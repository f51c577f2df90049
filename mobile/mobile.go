//go:build !js

// Package mobile is the game's binding for "ebitenmobile bind". The apps in android/ and ios/ call it.
// Any thread may call any function.
package mobile

//go:generate go run ./internal/icons

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"

	ebitenmobile "github.com/hajimehoshi/ebiten/v2/mobile"

	"fiverow/internal/app"
	"fiverow/internal/platform"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/logic/record"
)

// Shell is what the app does for the game. The game calls it from its own thread, and no method may block.
type Shell interface {
	// ShareLink copies a link and offers the share sheet. The app then calls Sent.
	ShareLink(link string)
	// ExportFile lets the player keep a file. Unless they cancel, the app then calls Sent.
	ExportFile(name string, data []byte)
	// PickFile and PasteText ask for a game. Unless the player cancels, the app then calls Open, OpenFile or OpenFailed.
	PickFile()
	PasteText()
}

// Speaker is the system's speech. The game calls it from its own thread, and it may not block.
type Speaker interface {
	// Speak reads a text after those that are being read. An empty text stops them all. The language is a two-letter code.
	Speak(language, text string)
}

// The phases of a touch.
const (
	TouchDown   = int(input.Down)
	TouchMove   = int(input.Move)
	TouchUp     = int(input.Up)
	TouchCancel = int(input.Cancel)
)

// What became of something shared or exported.
const (
	SentFailed = int(input.Failed)
	SentCopied = int(input.Copied)
	SentSaved  = int(input.Saved)
)

// ReadLimit is the most bytes of a file that Open needs: that many are already too many for a game.
const ReadLimit = record.MaxBytes + 1

// FileLimit is the same for OpenFile, which also takes files of many games.
const FileLimit = record.MaxStreamBytes + 1

var (
	phone   = newHost()
	started sync.Once
)

// Start starts the game, with its data in a folder and the system's languages, best first, between commas.
// An app whose screen was made anew calls it again, and the running game then uses the new shell.
// On Android the old view must first have saved its GPU resources, or Ebitengine ends the process at the new one.
func Start(shell Shell, dataFolder, languages string, reducedMotion bool) {
	phone.change(func(s *system) {
		s.shell = shell
		s.storage = kv.Folder(dataFolder)
		s.locales = strings.Split(languages, ",")
		s.reducedMotion = reducedMotion
	})
	started.Do(func() {
		// Go knows no cache folder on Android, and the list of the system's fonts needs one. It lies beside the app's files.
		if _, err := os.UserCacheDir(); err != nil {
			_ = os.Setenv("XDG_CACHE_HOME", filepath.Join(filepath.Dir(dataFolder), "cache")) // the name is well formed
		}
		ebitenmobile.SetGame(app.New(phone))
	})
}

// SetDisplay reports the pixel density, and the margins that notches and bars cover in device-independent pixels.
func SetDisplay(scale, top, right, bottom, left float64) {
	phone.change(func(s *system) {
		if scale > 0 {
			s.display.Scale = scale
		}
		s.display.Safe.Top = top
		s.display.Safe.Right = right
		s.display.Safe.Bottom = bottom
		s.display.Safe.Left = left
	})
}

// SetLight reports whether the system asks for a light look. The app calls it before Start, and on every change.
func SetLight(light bool) { phone.change(func(s *system) { s.display.Light = light }) }

// Bars are the system's bars, whose signs must be dark over a light game. The game calls it from its own thread.
type Bars interface {
	MatchGame(light bool)
}

// SetBars names who is told whether the game is light, at once and on every change.
func SetBars(bars Bars) {
	phone.change(func(s *system) { s.bars = bars })
	bars.MatchGame(phone.now().light)
}

// Languages returns the game's languages, as two-letter codes between commas.
func Languages() string {
	var codes []string
	for _, code := range phone.Languages().Codes() {
		codes = append(codes, code.Base())
	}
	return strings.Join(codes, ",")
}

// SetSpeaker lets the game read aloud in some languages: two-letter codes between commas. Until then it offers no reading.
func SetSpeaker(speaker Speaker, languages string) {
	phone.change(func(s *system) {
		s.speaker = speaker
		s.spoken = strings.Split(languages, ",")
	})
}

// Touch reports one finger, in device-independent pixels. Ebitengine's own touches lose the quickest taps.
func Touch(phase, finger int, x, y float64) {
	phone.queue.Push(input.Pointer{Phase: input.Phase(phase), ID: finger, Touch: true, X: x, Y: y})
}

// Back goes one screen back. On the menu it reports false, and the app should leave.
func Back() bool {
	inside := phone.now().depth > 0
	if inside {
		phone.queue.Push(input.KeyBack)
	}
	return inside
}

// Suspend reports that the app has left the foreground (true) or returned to it (false).
func Suspend(suspended bool) { phone.now().suspend(suspended) }

// Open brings in a game file or link.
func Open(data []byte) {
	if len(data) >= ReadLimit {
		phone.queue.Push(input.Open{Err: &record.Error{Cause: record.TooLarge}})
		return
	}
	// The bytes belong to the app, and are gone after this call.
	phone.queue.Push(input.Open{Data: append([]byte(nil), data...)})
}

// OpenFile brings in a file by its path, and by the name that the player knows. A large one is read later, so it must stay.
func OpenFile(path, name string) {
	e := platform.OpenFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	e.Name = name
	phone.queue.Push(e)
}

// OpenFailed reports that a file could not be read.
func OpenFailed(reason string) { phone.queue.Push(input.Open{Err: errors.New(reason)}) }

// Sent reports how ShareLink or ExportFile ended.
func Sent(how int) { phone.queue.Push(input.Sent{How: input.Delivery(how)}) }
