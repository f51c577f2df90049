package animals

import (
	"math/rand/v2"
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

const (
	moodTicks   = screen.Second * 3 / 2
	speechTicks = screen.Second * 7 / 2
	blinkTicks  = 8
	// After wakefulTicks with no input an animal stops blinking, so that a game left open draws nothing.
	wakefulTicks = 30 * screen.Second
	// An animal lets quietMoves go by between two lines, and repeatMoves before it says the same one again.
	quietMoves  = 6
	repeatMoves = 40
)

var voices = map[animal.Animal]*i18n.Voice{
	animal.Mouse: &i18n.MouseVoice, animal.Rabbit: &i18n.RabbitVoice, animal.Hedgehog: &i18n.HedgehogVoice, animal.Fox: &i18n.FoxVoice,
	animal.Magpie: &i18n.MagpieVoice, animal.Wolf: &i18n.WolfVoice, animal.Boar: &i18n.BoarVoice, animal.Bear: &i18n.BearVoice,
	animal.Owl: &i18n.OwlVoice, animal.Lynx: &i18n.LynxVoice, animal.Eagle: &i18n.EagleVoice, animal.Dragon: &i18n.DragonVoice,
}

// Character is the computer's animal as it follows one game, with its face and a few words.
//
// It answers to what has just happened on the board, and never to its own threats or to what its search expects:
// that would be help which the player may have turned off. A win from the empty board is no such help, so it announces that.
type Character struct {
	*screen.Kit
	Animal animal.Animal
	match  *match.Match

	threats think.Job
	danger  []coach.Threat // the player's, until the animal has moved

	passing      portrait.Mood // shows in place of its lasting mood for a moment
	passingTicks int
	line         i18n.Text
	lineTicks    int
	saidAt       map[i18n.Text]int // the move after which each line was last said
	blinkTicks   int               // until the next blink is over
}

// NewCharacter returns nil if the game has no animal.
func NewCharacter(k *screen.Kit, m *match.Match) *Character {
	if !m.Has(match.Computer) {
		return nil
	}
	c := &Character{Kit: k, Animal: m.Opponent().Animal, match: m, saidAt: map[i18n.Text]int{}, blinkTicks: 3 * screen.Second}
	if wins, draws := m.Score(); m.Position.Ply() == 0 && wins[logic.Black]+wins[logic.White]+draws == 0 {
		c.Speak(c.voice().Hello)
	}
	return c
}

func (c *Character) voice() *i18n.Voice { return voices[c.Animal] }

func (c *Character) colour() logic.Colour { return c.match.Colour(match.Two) }

// React answers a change of the match.
func (c *Character) React(before *logic.Position) {
	pos := c.match.Position
	danger := c.danger
	if pos == before {
		return
	}
	c.threats.Stop()
	c.danger = nil
	mover, _ := pos.Mover()
	switch move, _ := pos.Last(); {
	case pos.Prev() != before || pos.Over() || pos.Ply() <= c.match.Opening.Stones(pos):
		c.passingTicks, c.lineTicks = 0, 0
	case mover != c.colour():
		if len(pos.Taken()) > 0 {
			c.feel(portrait.Beaten)
		}
		if pos.Turn() == c.colour() {
			c.threats.Ask(c.Host.Thinker(), think.Request{Task: think.Threats, Position: pos})
		}
	case len(pos.Taken()) > 0:
		c.feel(portrait.Pleased)
		c.Speak(c.voice().Capture)
	case blocks(move, danger):
		spoke := c.Speak(c.voice().Block)
		if spoke {
			c.feel(portrait.Pleased)
		}
	}
}

// dangerTo returns the threats that a colour which is to move must answer at once. It has none if it can make five itself.
func dangerTo(colour logic.Colour, threats []coach.Threat) (danger []coach.Threat) {
	for _, t := range threats {
		switch {
		case t.Colour == colour && t.Kind == coach.Four:
			return nil
		case t.Colour != colour && (t.Kind == coach.Four || t.Kind == coach.OpenThree || t.Kind == coach.WinInTwo):
			danger = append(danger, t)
		}
	}
	return danger
}

// blocks reports whether a move takes a point that a threat needed, and leaves no other point for a five.
func blocks(move logic.Move, danger []coach.Threat) bool {
	return move.OnBoard() && slices.ContainsFunc(danger, func(t coach.Threat) bool { return t.Move.To == move.To }) &&
		!slices.ContainsFunc(danger, func(t coach.Threat) bool { return t.Kind == coach.Four && t.Move.To != move.To })
}

func (c *Character) feel(mood portrait.Mood) {
	c.passing = mood
	c.passingTicks = moodTicks
	c.Invalidate(screen.Everything)
}

// Speak says a line unless it is too soon for that, and reports whether it did.
func (c *Character) Speak(line i18n.Text) bool {
	ply := c.match.Position.Ply()
	for said, at := range c.saidAt {
		if ply < at+quietMoves && said != c.voice().Hello || said == line && ply < at+repeatMoves {
			return false
		}
	}
	c.saidAt[line] = ply
	c.line = line
	c.lineTicks = speechTicks
	c.Invalidate(screen.Everything)
	c.Announce(c.Quote(line))
	c.ReadToChild(c.Say(line))
	return true
}

// Quote is a line as a screen reader gets it.
func (c *Character) Quote(line i18n.Text) string { return c.Say(c.Animal.Name()) + ": " + c.Say(line) }

// Update lets one tick pass for the animal's mood, its words and its blinking.
func (c *Character) Update() {
	a, ok := c.Poll(&c.threats)
	if ok {
		c.danger = dangerTo(c.colour(), a.Threats)
		if c.danger != nil {
			c.feel(portrait.Worried)
			c.Speak(c.voice().Worry)
		}
	}
	c.passingTicks--
	c.lineTicks--
	if c.passingTicks == 0 || c.lineTicks == 0 {
		c.Invalidate(screen.Everything)
	}

	shut := c.eyesShut()
	if shut || !c.Prefs.Still() && c.IdleTicks < wakefulTicks {
		c.blinkTicks--
	}
	if c.blinkTicks == 0 {
		c.blinkTicks = 4*screen.Second + rand.IntN(4*screen.Second)
	}
	if shut != c.eyesShut() {
		c.Invalidate(screen.Face)
	}
}

// Stop ends the search for threats, as the game is closed.
func (c *Character) Stop() { c.threats.Stop() }

func (c *Character) eyesShut() bool { return c.blinkTicks <= blinkTicks }

// mood is the face for a game in progress.
func (c *Character) mood() portrait.Mood {
	switch {
	case c.passingTicks > 0:
		return c.passing
	case c.danger != nil:
		return portrait.Worried
	case c.match.Turn() == c.colour() && !c.match.Over() && !c.match.Clock.Paused:
		return portrait.Thinking
	}
	return portrait.Calm
}

// Farewell returns the face and the words for a finished game. It takes turns between lines by the number of games played.
func (c *Character) Farewell(games int) (portrait.Mood, i18n.Text) {
	switch outcome, voice := c.match.Position.Outcome(), c.voice(); {
	case !outcome.Won():
		return portrait.Calm, voice.Drawn
	case outcome.Winner == c.colour():
		return portrait.Happy, voice.Won[games%len(voice.Won)]
	default:
		return portrait.Beaten, voice.Lost[games%len(voice.Lost)]
	}
}
