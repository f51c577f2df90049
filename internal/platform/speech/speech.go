//go:build !js && !android && !ios

package speech

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"sync"
)

// program is one way to speak.
type program struct {
	name string
	// args returns the arguments for a voice. The text comes on standard input, unless they end with "--".
	args func(voice string) []string
	// list makes the program print its voices, and listed matches each: its name, then its language with the region.
	// Without them, the voices are taken to be eSpeak's.
	list   []string
	listed *regexp.Regexp
}

// voiceVariable carries the voice to PowerShell, so that its script never changes.
const voiceVariable = "FIVEROW_VOICE"

func powerShell(script string) []string {
	const start = "Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
	return []string{"-NoProfile", "-NonInteractive", "-Command", start + script}
}

// programs returns a system's programs, the best first.
func programs(system string) []program {
	switch system {
	case "darwin":
		return []program{{
			name: "say", args: func(voice string) []string { return []string{"-v", voice, "-f", "-"} },
			list: []string{"-v", "?"}, listed: regexp.MustCompile(`(?m)^(\S.*?)\s+([a-z]{2}[_-]\w+)\s+#`),
		}}
	case "windows":
		speak := powerShell("$s.SelectVoice($env:" + voiceVariable + "); " +
			"$s.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())")
		return []program{{
			name: "powershell", args: func(string) []string { return speak },
			list: powerShell("$s.GetInstalledVoices() | Where-Object Enabled | " +
				"ForEach-Object { $_.VoiceInfo.Name + '|' + $_.VoiceInfo.Culture.Name }"),
			listed: regexp.MustCompile(`(?m)^(.+)\|([a-z]{2}-\w+)`),
		}}
	}
	return []program{
		{name: "espeak-ng", args: func(voice string) []string { return []string{"-v", voice, "-s", "150", "-b", "1", "--stdin"} }},
		{name: "spd-say", args: func(voice string) []string { return []string{"-w", "-l", voice, "--"} }},
	}
}

// Voice speaks one text at a time.
type Voice struct {
	program program
	path    string               // "" if the system has no such program
	stops   []context.CancelFunc // for the texts since the last stop
	last    chan struct{}        // closed once the latest text has been read; nil before the first

	mu     sync.Mutex
	voices map[string]string // by language
}

// New looks for the system's program, and asks it for its voices in the background.
func New() *Voice { return find(runtime.GOOS) }

func find(system string) *Voice {
	v := &Voice{}
	for _, p := range programs(system) {
		if path, err := exec.LookPath(p.name); err == nil {
			v.program, v.path = p, path
			if p.list != nil {
				go v.listVoices()
			}
			break
		}
	}
	return v
}

func (v *Voice) listVoices() {
	listing, _ := hidden(exec.CommandContext(context.Background(), v.path, v.program.list...)).Output() // a program that fails has no voices
	var listed []Listed
	for _, found := range v.program.listed.FindAllStringSubmatch(string(listing), -1) {
		listed = append(listed, Listed{Name: found[1], Tag: found[2]})
	}
	voices := map[string]string{}
	for language, i := range Choose(listed) {
		voices[language] = listed[i].Name
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.voices = voices
}

func (v *Voice) voiceFor(language string) string {
	if v.path != "" && v.program.list == nil {
		return eSpeakVoice(language)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.voices[language]
}

// CanSpeak implements platform.Voice.
func (v *Voice) CanSpeak(language string) bool { return v.voiceFor(language) != "" }

// Speak implements platform.Voice.
func (v *Voice) Speak(language, text string) {
	if text == "" {
		for _, stop := range v.stops {
			stop()
		}
		v.stops = nil
		return
	}
	voice := v.voiceFor(language)
	if voice == "" {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	v.stops = append(v.stops, stop)
	args := v.program.args(voice)
	if args[len(args)-1] == "--" {
		args = append(args, text)
		text = ""
	}
	command := hidden(exec.CommandContext(ctx, v.path, args...))
	command.Stdin = strings.NewReader(text)
	command.Env = append(os.Environ(), voiceVariable+"="+voice)
	before, done := v.last, make(chan struct{})
	v.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		_ = command.Run() // the words are on the screen too, so a failure loses nothing
	}()
}
