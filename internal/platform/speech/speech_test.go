//go:build linux && !android

package speech

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

const (
	patience = time.Minute
	often    = 5 * time.Millisecond
)

// standIn makes a script the only program on the path, and returns the folder that it runs in.
func standIn(t *testing.T, name, script string) string {
	t.Helper()
	tools.Slow(t, "it starts a program, and waits for it")
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nPATH=/usr/bin:/bin\ncd '"+dir+"'\n"+script+"\n"), 0o700))
	t.Setenv("PATH", dir)
	return dir
}

// await returns a file's content, once it is there.
func await(t *testing.T, dir, name string) string {
	t.Helper()
	var data []byte
	require.Eventually(t, func() bool {
		var err error
		data, err = os.ReadFile(filepath.Join(dir, name))
		return err == nil
	}, patience, often)
	return string(data)
}

func TestEachProgramGetsTheTextAsText(t *testing.T) {
	const text = `--help Weiß "hat" $HOME; vier`
	const record = `printf '%s\n' "$@" > args; echo "$FIVEROW_VOICE" > voice; cat > part; mv part input`
	for _, c := range []struct{ system, name, listing, voice, args, input string }{
		{"linux", "espeak-ng", "", "de", "-v\nde\n-s\n150\n-b\n1\n--stdin\n", text},
		{"linux", "spd-say", "", "de", "-w\n-l\nde\n--\n" + text + "\n", ""},
		{"darwin", "say", "Albert    en_US  # Hello\nAnke (Deutsch) de_DE  # Hallo\nAnna      de_DE  # Hallo", "Anna", "-v\nAnna\n-f\n-\n", text},
		{
			"windows", "powershell", "Microsoft Hedda Desktop|de-DE\r", "Microsoft Hedda Desktop",
			strings.Join(programs("windows")[0].args(""), "\n") + "\n", text,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := standIn(t, c.name, `if [ -z "$FIVEROW_VOICE" ]; then echo '`+c.listing+`'; exit; fi; `+record)
			v := find(c.system)
			require.Eventually(t, func() bool { return v.CanSpeak("de") }, patience, often)
			assert.Equal(t, c.listing == "", v.CanSpeak("sv"))
			v.Speak("de", text)
			assert.Equal(t, c.input, await(t, dir, "input"))
			assert.Equal(t, c.args, await(t, dir, "args"))
			assert.Equal(t, c.voice+"\n", await(t, dir, "voice"))
		})
	}
}

func TestEachLanguageFindsItsVoiceAndKeepsItsLetters(t *testing.T) {
	const mac = `Eddy (中文（中国大陆）) zh_CN # a
Eddy (Japanese (Japan)) ja_JP # a
Eddy (Spanish (Spain)) es_ES # a
Kyoko (Enhanced) ja_JP # a
Meijia   zh_TW # a
Milena   ru_RU # a
Mónica   es_ES # a
Sinji    zh_HK # a
Tingting (中文（中国大陆）) zh_CN # a
Zosia    pl_PL # a`
	const windows = "Tracy|zh-HK\r\nHanhan|zh-TW\r\nHuihui|zh-CN\r\nHaruka|ja-JP\r\nIrina|ru-RU\r\nPaulina|pl-PL\r\nHelena|es-ES\r"
	const text = "白方有四子。黒の番です。Ход белых. Pięć. ¿Qué?"
	for _, c := range []struct {
		system, name, listing string
		voices                []string
	}{
		{"linux", "espeak-ng", "", []string{"cmn-latn-pinyin", "", "ru", "pl", "es"}},
		{"linux", "spd-say", "", []string{"cmn-latn-pinyin", "", "ru", "pl", "es"}},
		{"darwin", "say", mac, []string{"Tingting (中文（中国大陆）)", "Kyoko (Enhanced)", "Milena", "Zosia", "Mónica"}},
		{"darwin", "say", "Sinji zh_HK # a\nMilena ru_RU # a", []string{"", "", "Milena", "", ""}},
		{"windows", "powershell", windows, []string{"Huihui", "Haruka", "Irina", "Paulina", "Helena"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := standIn(t, c.name, `if [ -z "$FIVEROW_VOICE" ]; then echo '`+c.listing+`'; exit; fi; (echo "$@"; cat) > part; mv part all`)
			v := find(c.system)
			require.Eventually(t, func() bool { return v.CanSpeak("ru") }, patience, often)
			for i, language := range []string{"zh", "ja", "ru", "pl", "es"} {
				assert.Equal(t, c.voices[i], v.voiceFor(language), language)
			}
			v.Speak("ru", text)
			assert.Contains(t, await(t, dir, "all"), text)
		})
	}
}

func TestWithNoProgramThereIsNoSpeech(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	v := New()
	v.Speak("en", "Hello")
	assert.False(t, v.CanSpeak("en"))
}

func TestATextWaitsForTheOneBeforeIt(t *testing.T) {
	dir := standIn(t, "espeak-ng", `text=$(cat); [ $text = one ] && sleep 0.2; echo $text >> part; [ $text = one ] || mv part all`)
	v := New()
	v.Speak("en", "one")
	v.Speak("en", "two")
	assert.Equal(t, "one\ntwo\n", await(t, dir, "all"))
}

func TestAnEmptyTextStopsTheLast(t *testing.T) {
	dir := standIn(t, "espeak-ng", "echo $$ > part; mv part pid; exec sleep 100")
	v := New()
	v.Speak("en", "A long story")
	pid, err := strconv.Atoi(strings.TrimSpace(await(t, dir, "pid")))
	require.NoError(t, err)
	v.Speak("en", "")
	assert.Eventually(t, func() bool { return syscall.Kill(pid, 0) != nil }, patience, often)
}

func TestESpeakTakesTheArguments(t *testing.T) {
	espeak, err := exec.LookPath("espeak-ng")
	if err != nil {
		t.Skip("espeak-ng is not installed")
	}
	for language, text := range map[string]string{"en": "White has four.", "de": "Weiß hat vier.", "sv": "Här växer en trea."} {
		dir := standIn(t, "espeak-ng", espeak+` -w part "$@" && mv part said.wav`)
		New().Speak(language, text)
		assert.Greater(t, len(await(t, dir, "said.wav")), 20_000, "half a second of %s", language)
	}
	// Among the sounds that it prints, eSpeak names in brackets any other language that it falls back on.
	for _, c := range []struct{ language, text, sounds string }{
		{"zh", "白方有四子。", "f'a55N"}, {"ru", "Ход белых.", "b;'elyx"}, {"pl", "Czarne mają czwórkę.", "tSf'uRk"}, {"es", "¿Qué línea?", "l'inea"},
	} {
		dir := standIn(t, "espeak-ng", espeak+` -q -x "$@" > part && mv part sounds`)
		New().Speak(c.language, c.text)
		assert.Contains(t, await(t, dir, "sounds"), c.sounds)
		assert.NotContains(t, await(t, dir, "sounds"), "(")
	}
}
