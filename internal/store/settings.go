package store

import (
	"errors"
	"io/fs"

	"fiverow/logic"
)

// Choice is a setting that the game decides, unless the player has.
type Choice uint8

// The choices.
const (
	Auto Choice = iota
	On
	Off
)

// Settings is what the player has chosen, on the settings screen and in the menu.
type Settings struct {
	Language      string // a two-letter code; "" follows the system
	Sound         bool
	ReducedMotion bool
	ConfirmTaps   Choice
	Coordinates   bool
	MoveNumbers   bool
	FaceToFace    bool
	HideUnderDot  bool
	Threats       Choice

	Computer      bool         // play the computer, not another person
	Level         int          // from 1
	Colour        logic.Colour // the human's
	Size          int
	Squares       bool
	Stones        int
	Slide         bool
	Form          logic.Game // what the Gomoku card starts: Gomoku, Freestyle or Standard
	LessonOffered bool
}

func defaultSettings() Settings {
	rules := logic.Gomoku.Rules()
	return Settings{Sound: true, Coordinates: true, Computer: true, Level: 2, Size: rules.Size, Stones: rules.Stones, Form: rules.Game}
}

func (s *Settings) fields(f form) form {
	f.text("language", &s.Language)
	f.flag("sound", &s.Sound)
	f.flag("reduced-motion", &s.ReducedMotion)
	word(f, "confirm-taps", &s.ConfirmTaps, "auto", "on", "off")
	f.flag("coordinates", &s.Coordinates)
	f.flag("move-numbers", &s.MoveNumbers)
	f.flag("face-to-face", &s.FaceToFace)
	f.flag("hide-under-dot", &s.HideUnderDot)
	word(f, "threats", &s.Threats, "auto", "on", "off")
	f.flag("computer", &s.Computer)
	number(f, "level", &s.Level, 1, maxLevel)
	word(f, "colour", &s.Colour, "black", "white")
	number(f, "size", &s.Size, logic.MinSize, logic.MaxSize)
	f.flag("squares", &s.Squares)
	number(f, "stones", &s.Stones, 5, 40)
	f.flag("slide", &s.Slide)
	word(f, "form", &s.Form, "freestyle", "standard", "gomoku")
	f.flag("lesson-offered", &s.LessonOffered)
	return f
}

const (
	settingsKey = "settings.txt"
	windowKey   = "window.txt"
)

// Settings returns the settings. Only the first call reads them.
func (s *Store) Settings() Settings {
	if s.settings == nil {
		f, _ := s.form(settingsKey)
		s.settings = new(defaultSettings())
		s.settings.fields(f)
	}
	return *s.settings
}

// SetSettings saves those settings that differ from [Store.Settings], so another window's changes to the others stay.
func (s *Store) SetSettings(settings Settings) {
	old := s.Settings()
	if settings == old {
		return
	}
	s.settings = &settings
	stored, writable := s.form(settingsKey)
	before := old.fields(newForm())
	for name, value := range settings.fields(newForm()).values {
		if value != before.values[name] {
			stored.values[name] = value
		}
	}
	if writable {
		s.write(settingsKey, change{value: seal(stored.String())})
	}
}

// Window is where the desktop's window was, in device-independent pixels.
type Window struct {
	X, Y, Width, Height   int
	Maximized, Fullscreen bool
}

func (w *Window) fields(f form) form {
	const most = 1 << 16
	number(f, "x", &w.X, -most, most)
	number(f, "y", &w.Y, -most, most)
	number(f, "width", &w.Width, 1, most)
	number(f, "height", &w.Height, 1, most)
	f.flag("maximized", &w.Maximized)
	f.flag("fullscreen", &w.Fullscreen)
	return f
}

// Window returns the saved window, and false if there is none.
func (s *Store) Window() (Window, bool) {
	var w Window
	f, _ := s.form(windowKey)
	w.fields(f)
	return w, w.Width > 0 && w.Height > 0
}

// SetWindow saves the window.
func (s *Store) SetWindow(w Window) {
	if _, writable := s.form(windowKey); writable {
		s.write(windowKey, change{value: seal(w.fields(newForm()).String())})
	}
}

// form reads a value that is all fields, and reports whether its key may be written.
func (s *Store) form(key string) (form, bool) {
	body, err := s.read(key)
	f, _ := readForm(body)
	return f, err == nil || errors.Is(err, fs.ErrNotExist)
}
