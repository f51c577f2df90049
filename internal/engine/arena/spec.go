package arena

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// defaultTime is a move's limit for a player that is given neither time nor nodes.
const defaultTime = 200 * time.Millisecond

const maxThreads = 256

type kind uint8

const (
	ownEngine kind = iota
	scriptedBeginner
	gomocupEngine
	otherBuild
)

// Spec says who a player is and how long it may think. Make one with [ParseSpec].
type Spec struct {
	text   string
	kind   kind
	path   string
	limits limits
}

// limits is what a player's text says about its play. A match sends it to another build as JSON.
type limits struct {
	// Level, Rating and Skill are three ways to name a strength, of which a player has at most one.
	Level   animal.Level
	Rating  animal.Rating
	Skill   engine.Skill
	Style   animal.Style
	Time    time.Duration
	Nodes   int
	Threads int
	Pace    float64        `json:",omitzero"`
	Tuning  *search.Tuning `json:",omitzero"`
}

func (l limits) strength() engine.Strength {
	switch {
	case l.Skill != 0:
		return engine.AtSkill(l.Skill)
	case l.Level != 0:
		return engine.AtRating(l.Level.Rating())
	}
	return engine.AtRating(l.Rating)
}

func (l limits) options() engine.Options {
	return engine.Options{
		Strength: l.strength(), Style: l.Style,
		Time: l.Time, Nodes: l.Nodes, Threads: l.Threads, Pace: l.Pace, Tuning: l.Tuning,
	}
}

// player is one side's program, kept from game to game. A closed one can start again.
type player interface {
	start(rules logic.Rules, seed uint64) error
	move(pos *logic.Position) (logic.Move, time.Duration, error)
	close()
}

// ParseSpec reads a comma-separated list of beginner, gomocup=PATH, fiverow=PATH,
// level=N, rating=N, skill=N, style=WORD, time=DURATION, nodes=N, threads=N, pace=PERCENT and search.NAME=N.
func ParseSpec(text string) (Spec, error) {
	s := Spec{text: text, limits: limits{Threads: 1}}
	for field := range strings.SplitSeq(text, ",") {
		key, value, _ := strings.Cut(field, "=")
		if err := s.set(key, value); err != nil {
			return s, fmt.Errorf("player %q: %q: %w", text, field, err)
		}
	}
	if err := s.checkStrength(); err != nil {
		return s, fmt.Errorf("player %q: %w", text, err)
	}
	if s.limits.Time == 0 && s.limits.Nodes == 0 {
		s.limits.Time = defaultTime
	}
	return s, nil
}

func (s *Spec) checkStrength() error {
	l := s.limits
	scaled := l.Rating != 0 || l.Skill != 0
	foreign := s.kind == scriptedBeginner || s.kind == gomocupEngine
	switch {
	case l.Level != 0 && scaled, l.Rating != 0 && l.Skill != 0:
		return errors.New("give only one of level=, rating= and skill=")
	case scaled && foreign:
		return errors.New("rating= and skill= are for our own players")
	case (l.Pace > 0 || l.Tuning != nil) && (foreign || !l.strength().IsTop()):
		return errors.New("pace= and search.NAME= are for our own top level")
	case l.Style != animal.Balanced && (foreign || l.strength().IsTop()):
		return fmt.Errorf("style= needs a rating below %d", animal.Top)
	}
	return nil
}

func (s *Spec) set(key, value string) (err error) {
	if name, ok := strings.CutPrefix(key, "search."); ok {
		return s.tune(name, value)
	}
	switch key {
	case "beginner":
		err = s.setKind(scriptedBeginner, "")
	case "gomocup":
		err = s.setKind(gomocupEngine, value)
	case "fiverow":
		err = s.setKind(otherBuild, value)
	case "level":
		s.limits.Level, err = animal.ParseLevel(value)
	case "rating":
		s.limits.Rating, err = animal.ParseRating(value)
	case "skill":
		n, _ := positive(value)
		s.limits.Skill = engine.Skill(n)
		if n == 0 || s.limits.Skill > engine.MaxSkill {
			err = fmt.Errorf("the skill must be 1 to %d", engine.MaxSkill)
		}
	case "style":
		s.limits.Style, err = animal.ParseStyle(value)
	case "pace":
		n, _ := positive(strings.TrimSuffix(value, "%"))
		s.limits.Pace = float64(n) / 100
		if n == 0 || n > 100 {
			err = errors.New("the pace must be 1 to 100 percent")
		}
	case "nodes":
		s.limits.Nodes, err = positive(value)
	case "threads":
		s.limits.Threads, err = positive(value)
		if s.limits.Threads > maxThreads {
			err = fmt.Errorf("more than %d threads", maxThreads)
		}
	case "time":
		s.limits.Time, err = time.ParseDuration(value)
		if err != nil || s.limits.Time <= 0 {
			err = errors.New("not a time such as 200ms")
		}
	default:
		err = errors.New("not one of level=, rating=, skill=, style=, time=, nodes=, threads=, pace=, search.NAME=, " +
			"beginner, gomocup= and fiverow=")
	}
	return err
}

func (s *Spec) tune(name, value string) error {
	n, err := strconv.Atoi(value)
	if err != nil {
		return errors.New("not a number")
	}
	if s.limits.Tuning == nil {
		s.limits.Tuning = new(search.Tuned)
	}
	return s.limits.Tuning.Set(name, n)
}

func (s *Spec) setKind(k kind, path string) error {
	switch {
	case s.kind != ownEngine:
		return errors.New("a player is only one of beginner, gomocup= and fiverow=")
	case k != scriptedBeginner && path == "":
		return errors.New("the program's path is missing")
	}
	s.kind, s.path = k, path
	return nil
}

func positive(s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 1 {
		return 0, errors.New("not a number from 1 up")
	}
	return n, nil
}

// String returns the text that the player was read from.
func (s Spec) String() string { return s.text }

func (s Spec) player() player {
	switch s.kind {
	case scriptedBeginner:
		return &beginner{}
	case gomocupEngine:
		return &gomocupPlayer{process: process{path: s.path}, limits: s.limits}
	case otherBuild:
		return &build{process: process{path: s.path, args: []string{"match", "--serve"}}, limits: s.limits}
	default:
		return &local{limits: s.limits}
	}
}

// patience is how long a program may stay silent before that counts as its fault.
func (l limits) patience() time.Duration {
	if l.Time == 0 {
		return time.Minute
	}
	return 2*l.Time + 5*time.Second
}

// local is this program's own engine.
type local struct {
	limits limits
	engine engine.Engine
	seed   uint64
}

func (l *local) start(_ logic.Rules, seed uint64) error {
	l.engine.Forget()
	l.seed = seed
	return nil
}

func (l *local) move(pos *logic.Position) (logic.Move, time.Duration, error) {
	began := time.Now()
	options := l.limits.options()
	options.Seed = l.seed
	result, err := l.engine.Move(pos, options)
	return result.Move, time.Since(began), err
}

func (l *local) close() {}
