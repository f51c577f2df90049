package store

import (
	"cmp"
	"math"
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/looks"
	"fiverow/logic"
)

// Tristate is a setting that is on, off, or left to the game.
type Tristate uint8

// The three states.
const (
	Auto Tristate = iota
	On
	Off
)

// String returns the word in stored data.
func (t Tristate) String() string { return [...]string{Auto: "auto", On: "on", Off: "off"}[t] }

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
	StoneSet      looks.Stones
	Sound         bool
	Child         bool // all is read aloud without being asked, and stars stand in for ratings
	ChildOffered  bool // the player has been asked about that
	ReducedMotion bool
	ConfirmTaps   Tristate
	Coordinates   bool
	MoveNumbers   bool
	FaceToFace    bool
	HideUnderDot  bool
	Threats       Tristate
	Name          string // in live games; the player's, until another is typed
	Server        string // for live games, as it was typed; a browser uses its page's

	Opponent Opponent
	Colour   logic.Colour // the human's
	Squares  bool
	Cards    CardOptions
	Rival    Identity // the other of two players; "" for a guest
	// SetAside is when the last unfinished game had changed, in milliseconds since 1970, as the player went on with the journey.
	// The menu offers to continue just a game that has changed since.
	SetAside int64

	ToldOfPractice, ToldOfErasing bool

	Analysis Analysis
}

// Analysis is what the player has chosen on the analysis board.
type Analysis struct {
	EngineOff bool
	Lines     int // how many of the best moves are shown; 0 for the usual number
	Board     Board

	Collection string // the ID of the one that the explorer uses; "" for the player's own games
}

// Board is the rules of an empty board, in a form that can be compared. With a Size of 0 none has been chosen.
type Board struct {
	Game         logic.Game
	Size, Stones int
	Slide        bool
}

// BoardOf returns the rules without their set-up position.
func BoardOf(r logic.Rules) Board { return Board{r.Game, r.Size, r.Stones, r.Slide} }

// Rules returns the board's rules.
func (b Board) Rules() logic.Rules {
	return logic.Rules{Game: b.Game, Size: b.Size, Stones: b.Stones, Slide: b.Slide}
}

func defaultSettings() Settings {
	return Settings{
		Sound: true, Coordinates: true,
		Opponent: Opponent{Holder: match.Computer, Animal: animal.Rabbit},
		Cards:    DefaultOptions(),
	}
}

func (s *Settings) fields(f form.Form) {
	form.Text(f, "language", &s.Language)
	form.OneOf(f, "dark", &s.Dark, Auto, On, Off)
	form.OneOf(f, "board", &s.Board, looks.Boards...)
	form.Text(f, "stone-set", &s.StoneSet)
	form.Flag(f, "sound", &s.Sound)
	form.Flag(f, "read-aloud", &s.Child)
	form.Flag(f, "child-offered", &s.ChildOffered)
	form.Flag(f, "reduced-motion", &s.ReducedMotion)
	form.OneOf(f, "confirm-taps", &s.ConfirmTaps, Auto, On, Off)
	form.Flag(f, "coordinates", &s.Coordinates)
	form.Flag(f, "move-numbers", &s.MoveNumbers)
	form.Flag(f, "face-to-face", &s.FaceToFace)
	form.Flag(f, "hide-under-dot", &s.HideUnderDot)
	form.OneOf(f, "threats", &s.Threats, Auto, On, Off)
	form.Text(f, "name", &s.Name)
	form.Text(f, "server", &s.Server)
	s.Opponent.fields(f)
	form.OneOf(f, "colour", &s.Colour, logic.Colours[:]...)
	form.Flag(f, "squares", &s.Squares)
	for card := range cardCount {
		s.Cards[card].fields(f, card)
	}
	form.Text(f, "rival", &s.Rival)
	form.Number(f, "set-aside", &s.SetAside, 0, math.MaxInt64)
	form.Flag(f, "told-of-practice", &s.ToldOfPractice)
	form.Flag(f, "told-of-erasing", &s.ToldOfErasing)
	s.Analysis.fields(f)
}

// The opponent's holder is stored as two flags, of which "online" counts first.
const (
	onlineField   = "online"
	computerField = "computer"
)

func (o *Opponent) fields(f form.Form) {
	online, computer := o.Holder == match.Live, o.Holder == match.Computer
	form.Flag(f, onlineField, &online)
	form.Flag(f, computerField, &computer)
	switch {
	case online:
		o.Holder = match.Live
	case computer:
		o.Holder = match.Computer
	default:
		o.Holder = match.Here
	}
	animalField(f, &o.Animal)
	form.Flag(f, "match-me", &o.MatchMe)
}

func (a *Analysis) fields(f form.Form) {
	form.Flag(f, "analysis-engine-off", &a.EngineOff)
	form.Number(f, "analysis-lines", &a.Lines, 1, math.MaxInt8)
	form.Text(f, "analysis-collection", &a.Collection)
	a.Board.fields(f, "analysis-")
}

func (b *Board) fields(f form.Form, prefix string) {
	form.OneOf(f, prefix+"game", &b.Game, logic.Games()...)
	form.Number(f, prefix+"size", &b.Size, 0, logic.MaxSize)
	form.Number(f, prefix+"stones", &b.Stones, 0, math.MaxInt8)
	form.Flag(f, prefix+"slide", &b.Slide)
}

const settingsKey = "settings.txt"

// Scope is whom a setting holds for.
type Scope uint8

// The scopes.
const (
	OfPlayer Scope = iota
	OfDevice       // the same for all players, and kept with the first player's settings
)

var deviceSettings = []string{"language", "dark", "sound", "reduced-motion", "server"}

func scopeOf(field string) Scope {
	if slices.Contains(deviceSettings, field) {
		return OfDevice
	}
	return OfPlayer
}

func readSettings(own *shelf.Shelf) Settings {
	f, _ := own.Form(settingsKey)
	device, _ := own.Device.Of(shelf.First).Form(settingsKey)
	for _, name := range deviceSettings {
		f.Values[name] = device.Values[name]
	}
	settings := defaultSettings()
	settings.fields(upgradeSettings(f))
	settings.Name = cmp.Or(settings.Name, readPlayer(own).Name)
	return settings
}

func fieldsOf(settings Settings) map[string]string {
	f := form.New()
	settings.fields(f)
	return f.Values
}

// writeSettings stores the fields in which the settings differ from the old ones.
func writeSettings(own *shelf.Shelf, old, settings Settings) {
	before := fieldsOf(old)
	if settings.Opponent.Holder != old.Opponent.Holder {
		// Two windows or a merge may have set both flags, which the old holder does not show.
		stored, _ := own.Form(settingsKey)
		defaults := fieldsOf(defaultSettings())
		for _, name := range []string{onlineField, computerField} {
			before[name] = cmp.Or(stored.Values[name], defaults[name])
		}
	}
	changed := [...]form.Form{OfPlayer: form.New(), OfDevice: form.New()}
	for name, value := range fieldsOf(settings) {
		if value != before[name] {
			changed[scopeOf(name)].Values[name] = value
		}
	}
	own.SetFields(settingsKey, changed[OfPlayer])
	own.Device.Of(shelf.First).SetFields(settingsKey, changed[OfDevice])
}

// clearOwnSettings leaves just the device's settings on a shelf.
func clearOwnSettings(own *shelf.Shelf) {
	stored, _ := own.Form(settingsKey)
	cleared := form.New()
	for name := range stored.Values {
		if scopeOf(name) == OfPlayer {
			cleared.Values[name] = ""
		}
	}
	own.SetFields(settingsKey, cleared)
}
