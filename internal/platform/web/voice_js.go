package web

import (
	"strings"
	"syscall/js"
	"time"

	"fiverow/internal/platform/speech"
)

// voice is a platform.Voice on the browser's speechSynthesis.
type voice struct {
	synthesis js.Value            // undefined where the browser has none
	voices    map[string]js.Value // by language
}

func newVoice() *voice {
	v := &voice{synthesis: js.Global().Get("speechSynthesis")}
	// Asking has Firefox on Linux put a warning over the page if the system has no speech, so there it waits until speech is wanted.
	agent := js.Global().Get("navigator").Get("userAgent").String()
	if !strings.Contains(agent, "Firefox") || !strings.Contains(agent, "X11") {
		time.AfterFunc(time.Second, v.ask) // the first frame need not wait for it
	}
	return v
}

// ask has the browser list its voices, unless it has been asked. Most have them ready only a moment later.
func (v *voice) ask() {
	if v.voices == nil && v.synthesis.Truthy() {
		v.synthesis.Set("onvoiceschanged", js.FuncOf(func(js.Value, []js.Value) any {
			v.listVoices()
			return nil
		}))
		v.listVoices()
	}
}

// listVoices picks a voice for each language.
func (v *voice) listVoices() {
	all := v.synthesis.Call("getVoices")
	listed := make([]speech.Listed, all.Length())
	for i := range listed {
		voice := all.Index(i)
		listed[i] = speech.Listed{
			Name: voice.Get("name").String(), Tag: voice.Get("lang").String(), ID: voice.Get("voiceURI").String(),
			Remote: !voice.Get("localService").Truthy(), Default: voice.Get("default").Truthy(),
		}
	}
	v.voices = map[string]js.Value{}
	for language, i := range speech.Choose(listed) {
		v.voices[language] = all.Index(i)
	}
}

func (v *voice) CanSpeak(language string) bool {
	v.ask()
	return v.voices[language].Truthy()
}

func (v *voice) Speak(language, text string) {
	if len(v.voices) == 0 {
		return
	}
	if text == "" {
		v.synthesis.Call("cancel")
	} else if voice, ok := v.voices[language]; ok {
		utterance := js.Global().Get("SpeechSynthesisUtterance").New(text)
		utterance.Set("voice", voice)
		utterance.Set("lang", voice.Get("lang"))
		utterance.Set("rate", 0.9)
		v.synthesis.Call("speak", utterance)
	}
}
