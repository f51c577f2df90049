package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store/looks"
	"fiverow/logic"
)

// Tristate is a setting that the game decides, unless the player has.
type Tristate uint8

// The choices.
const (
	Auto Tristate = iota
	On
	Off
)

func (c Tristate) String() string { return [...]string{Auto: "auto", On: "on", Off: "off"}[c] }

// TimeControl is the clock that new games get. The zero value is none.
type TimeControl struct {
	Times     [2]time.Duration // by match.Player
	Increment time.Duration
}

// Opponent is who the next game from the menu is against.
type Opponent struct {
	Holder match.Holder // match.Computer, match.Here for two players at this device, or match.Live

	// How the computer plays. It is remembered while another holder is chosen.
	Animal  animal.Animal
	MatchMe bool // at the player's own rating, and not as Animal
}

// Settings is what the player has chosen, on the settings screen and in the menu.
type Settings struct {
	Language      string   // a two-letter code; "" follows the system
	Dark          Tristate // Auto follows the system
	Board         looks.Board
	Sound         bool
	ReadAloud     bool // lessons, hints and warnings, without being asked
	ReducedMotion bool
	ConfirmTaps   Tristate
	Coordinates   bool
	MoveNumbers   bool
	FaceToFace    bool
	HideUnderDot  bool
	Threats       Tristate
	Name          string // in live games; the player's, until another is typed
	Server        string // for live games, as it was typed; a browser uses its page's

	Opponent
	Colour        logic.Colour // the human's
	Size          int
	Squares       bool
	Stones        int
	Slide         bool
	Form          logic.Game // what the Gomoku card starts: Gomoku or a tournament form
	Swap2         bool
	Clock         TimeControl
	LessonOffered bool
	Handicap      int      // as in [match.Match.Handicap]
	Rival         Identity // the other of two players; "" for a guest

	ToldOfPractice, ToldOfErasing bool

	Analysis Analysis
}

func defaultSettings() Settings {
	rules := logic.Gomoku.Rules()
	return Settings{Sound: true, Coordinates: true, Opponent: Opponent{Holder: match.Computer, Animal: animal.Rabbit}, Size: rules.Size, Stones: rules.Stones, Form: rules.Game}
}

func (s *Settings) fields(f form) form {
	stones := logic.Gomoku.Variant().Stones
	f.text("language", &s.Language)
	named(f, "dark", &s.Dark, Auto, On, Off)
	named(f, "board", &s.Board, looks.Boards...)
	f.flag("sound", &s.Sound)
	f.flag("read-aloud", &s.ReadAloud)
	f.flag("reduced-motion", &s.ReducedMotion)
	named(f, "confirm-taps", &s.ConfirmTaps, Auto, On, Off)
	f.flag("coordinates", &s.Coordinates)
	f.flag("move-numbers", &s.MoveNumbers)
	f.flag("face-to-face", &s.FaceToFace)
	f.flag("hide-under-dot", &s.HideUnderDot)
	named(f, "threats", &s.Threats, Auto, On, Off)
	f.text("name", &s.Name)
	f.text("server", &s.Server)
	online, computer := s.Holder == match.Live, s.Holder == match.Computer
	f.flag("online", &online)
	f.flag("computer", &computer)
	switch {
	case online:
		s.Holder = match.Live
	case computer:
		s.Holder = match.Computer
	default:
		s.Holder = match.Here
	}
	f.animal(&s.Animal)
	named(f, "colour", &s.Colour, logic.Colours[:]...)
	number(f, "size", &s.Size, logic.MinSize, logic.MaxSize)
	f.flag("squares", &s.Squares)
	number(f, "stones", &s.Stones, stones.Min, stones.Max)
	f.flag("slide", &s.Slide)
	named(f, "form", &s.Form, logic.Games()...)
	f.flag("swap2", &s.Swap2)
	f.duration("time-one", &s.Clock.Times[match.One])
	f.duration("time-two", &s.Clock.Times[match.Two])
	f.duration("increment", &s.Clock.Increment)
	f.flag("lesson-offered", &s.LessonOffered)
	f.flag("match-me", &s.MatchMe)
	number(f, "handicap", &s.Handicap, -match.MaxHandicap, match.MaxHandicap)
	f.text("rival", (*string)(&s.Rival))
	f.flag("told-of-practice", &s.ToldOfPractice)
	f.flag("told-of-erasing", &s.ToldOfErasing)
	s.Analysis.fields(f)
	return f
}

const (
	settingsKey = "settings.txt"
	windowKey   = "window.txt"
)

// deviceSettings are the same for all players, and are kept with the first player's.
var deviceSettings = []string{"language", "dark", "sound", "reduced-motion", "server"}

func isDeviceSetting(name string) bool { return slices.Contains(deviceSettings, name) }

// Settings returns the current player's settings. Only the first call reads them.
func (s *Store) Settings() Settings {
	if s.settings == nil {
		f, _ := s.form(settingsKey)
		device, _ := s.of(FirstPlayer).form(settingsKey)
		for _, name := range deviceSettings {
			f.values[name] = device.values[name]
		}
		s.settings = new(defaultSettings())
		s.settings.fields(f)
		s.settings.Name = cmp.Or(s.settings.Name, s.profile().Name)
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
	before, own, device := old.fields(newForm()), newForm(), newForm()
	for name, value := range settings.fields(newForm()).values {
		switch {
		case value == before.values[name]:
		case isDeviceSetting(name):
			device.values[name] = value
		default:
			own.values[name] = value
		}
	}
	s.setFields(settingsKey, own)
	s.of(FirstPlayer).setFields(settingsKey, device)
}

// setFields changes some fields of a value that is all fields, and leaves the others.
func (s *Store) setFields(key string, changed form) {
	if len(changed.values) == 0 {
		return
	}
	if stored, writable := s.form(key); writable {
		maps.Copy(stored.values, changed.values)
		s.write(key, change{value: seal(stored.String())})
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
	f, _ := s.of(FirstPlayer).form(windowKey)
	w.fields(f)
	return w, w.Width > 0 && w.Height > 0
}

// SetWindow saves the window.
func (s *Store) SetWindow(w Window) { s.of(FirstPlayer).setFields(windowKey, w.fields(newForm())) }

// form reads a value that is all fields, and reports whether its key may be written.
func (s *Store) form(key string) (form, bool) {
	body, err := s.read(key)
	f, _ := readForm(body)
	return f, err == nil || errors.Is(err, fs.ErrNotExist)
}
