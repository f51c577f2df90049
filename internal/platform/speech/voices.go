//go:build !js && !android && !ios

package speech

// eSpeakVoice returns eSpeak's voice for a language, or "" if it has none that can read the game's text.
// It serves spd-say too, whose service speaks with eSpeak unless it is set up otherwise.
func eSpeakVoice(language string) string {
	switch language {
	case "zh":
		return "cmn-latn-pinyin" // "zh" and "cmn" turn characters into pinyin, and read that as English
	case "ja":
		return "" // it knows only kana, and says "Chinese letter" for each kanji
	}
	return language
}
