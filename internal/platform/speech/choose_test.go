package speech

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheBestVoiceIsChosenInAnyOrder(t *testing.T) {
	for name, c := range map[string]struct {
		voices []Listed
		want   map[string]string
	}{
		"Safari in Hong Kong": {[]Listed{
			{Name: "Albert", Tag: "en-US", Default: true}, {Name: "Eddy", Tag: "en-US", Default: true}, {Name: "Samantha", Tag: "en-US"},
			{Name: "Sinji", Tag: "zh-HK", Default: true}, {Name: "Meijia", Tag: "zh-TW"}, {Name: "Tingting", Tag: "zh-CN"},
		}, map[string]string{"en": "Samantha", "zh": "Tingting"}},
		"translated names": {[]Listed{
			{Name: "Glocken", ID: "com.apple.speech.synthesis.voice.Bells", Tag: "en-US"}, {Name: "Daniel", Tag: "en-GB", Remote: true},
			{Name: "Eddy", Tag: "zh-CN"}, {Name: "婷婷", ID: "com.apple.voice.compact.zh-CN.Tingting", Tag: "zh-CN"},
		}, map[string]string{"en": "Daniel", "zh": "婷婷"}},
		"Cantonese on the device, Mandarin on the network": {[]Listed{
			{Name: "Tracy", Tag: "zh-HK", Default: true}, {Name: "Google", Tag: "zh-CN", Remote: true},
		}, map[string]string{"zh": "Google"}},
		"no fit voice": {[]Listed{
			{Name: "A", Tag: "zh_HK_#Hant"}, {Name: "B", Tag: "zh-Hant-MO"}, {Name: "C", Tag: "zh-yue"}, {Name: "Zarvox", Tag: "en-US"},
		}, map[string]string{}},
		"the device first, then the system's choice": {[]Listed{
			{Name: "Google", Tag: "de-DE", Remote: true, Default: true}, {Name: "Hedda", Tag: "de-DE"},
			{Name: "David", Tag: "en-US"}, {Name: "Zira", Tag: "en-HK", Default: true},
		}, map[string]string{"de": "Hedda", "en": "Zira"}},
	} {
		for range 2 {
			chosen := map[string]string{}
			for language, i := range Choose(c.voices) {
				chosen[language] = c.voices[i].Name
			}
			assert.Equal(t, c.want, chosen, name)
			slices.Reverse(c.voices)
		}
	}
}
