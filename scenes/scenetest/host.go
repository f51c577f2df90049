package scenetest

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/platform"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

func (r *Rig) Events() []input.Event { return r.Queue.Drain() }

func (r *Rig) OnSuspend(f func(bool)) { r.SetSuspended = f }

func (r *Rig) Display() platform.Display { return r.Fit }

func (r *Rig) Locales() []string { return []string{r.Locale} }

func (r *Rig) Languages() i18n.Shelf { return r.Shelf }

func (r *Rig) Storage() kv.Backend { return r.Backend }

func (r *Rig) Collections() kv.Backend { return r.Kept }

func (r *Rig) Thinker() think.Thinker { return r.Brain }

func (r *Rig) Abilities() platform.Abilities {
	abilities := platform.Abilities{LinkBase: "https://example.org/fiverow/", PickFile: true, Paste: !r.NoClipboard}
	if r.Page != "" {
		abilities.LinkBase, abilities.OnSite = r.Page, true
	}
	if r.NoAddress {
		abilities.LinkBase = ""
	}
	return abilities
}

func (r *Rig) Share(link string) { r.Links = append(r.Links, link) }

func (r *Rig) Export(name string, data []byte) { r.Exports[name] = data }

func (r *Rig) PickFile() {}

func (r *Rig) KeepStorage() { r.AskedToKeep++ }

func (r *Rig) Paste() {}

func (r *Rig) Present(s access.Screen) { r.Screen = s }

func (r *Rig) Announce(line string) { r.Spoken = append(r.Spoken, line) }

func (r *Rig) Play(s audio.Sound) { r.Sounds = append(r.Sounds, s) }

func (r *Rig) Suspend(bool) {}

// parrot is a voice that keeps all that it was given to read since it was last stopped.
type parrot struct {
	Lacks   []string // languages
	Reading string
}

func (p *parrot) Voice() platform.Voice { return p }

func (p *parrot) CanSpeak(language string) bool { return !slices.Contains(p.Lacks, language) }

func (p *parrot) Speak(language, text string) {
	switch {
	case text == "":
		p.Reading = ""
	case p.Reading == "":
		p.Reading = language + ": " + text
	default:
		p.Reading += " | " + text
	}
}
