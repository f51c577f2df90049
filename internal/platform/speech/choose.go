// Package speech chooses among a system's voices, and reads text aloud on the desktop with the program that the system has for it.
// No shell starts that program, and the text is never part of a script or an option.
package speech

import (
	"slices"
	"strings"
)

// Listed is a voice as a desktop or a browser lists it.
type Listed struct {
	Name    string
	Tag     string // its language, such as "de-DE", "zh_CN" or "zh-Hant-HK"
	ID      string // a browser's own name for it, which is not translated; may be empty
	Remote  bool   // it needs the network
	Default bool   // the system's choice
}

// Choose returns the index of the best voice for each language, by its two-letter code. It leaves out a language with no fit voice.
func Choose(voices []Listed) map[string]int {
	chosen := map[string]int{}
	for i, voice := range voices {
		if voice.isCantonese() || voice.isAmong(jokeVoices) {
			continue
		}
		best, found := chosen[voice.language()]
		if !found || voice.rank() > voices[best].rank() {
			chosen[voice.language()] = i
		}
	}
	return chosen
}

// Apple's voices, some in two spellings: those meant for reading, and those that sing, bubble or croak.
var (
	plainVoices = strings.Split("Samantha,Anna,Alva,Tingting,Ting-Ting,Kyoko,Milena,Zosia,Mónica,Monica", ",")
	jokeVoices  = strings.Split("Albert,Bad News,BadNews,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Good News,GoodNews,Hysterical,"+
		"Jester,Organ,Pipe Organ,Princess,Superstar,Trinoids,Whisper,Wobble,Zarvox", ",")
)

// rank counts a voice's merits. Each outweighs all that follow it.
func (v Listed) rank() int {
	rank := 0
	for _, merit := range [...]bool{!v.Remote, v.language() != "zh" || v.hasSubtag("cn"), v.isAmong(plainVoices), v.Default} {
		rank *= 2
		if merit {
			rank++
		}
	}
	return rank
}

func (v Listed) isAmong(names []string) bool {
	bare, _, _ := strings.Cut(v.Name, " (")     // macOS may add a voice's quality or language
	id := v.ID[strings.LastIndex(v.ID, ".")+1:] // as in "com.apple.speech.synthesis.voice.Albert"
	return slices.Contains(names, bare) || slices.Contains(names, id)
}

func (v Listed) isCantonese() bool {
	return v.hasSubtag("yue") || v.language() == "zh" && (v.hasSubtag("hk") || v.hasSubtag("mo"))
}

func (v Listed) language() string { return v.subtags()[0] }

func (v Listed) hasSubtag(subtag string) bool { return slices.Contains(v.subtags(), subtag) }

func (v Listed) subtags() []string {
	return strings.Split(strings.ToLower(strings.ReplaceAll(v.Tag, "_", "-")), "-")
}
