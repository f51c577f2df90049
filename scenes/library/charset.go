package library

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// charsetOffer is a character set that the screen lets a player try.
type charsetOffer struct {
	set     record.Charset
	Script  i18n.Text
	firstIn i18n.Code // the language whose players see it at the top
}

// charsetOffers has first the sets in which text is seldom valid by chance.
var charsetOffers = []charsetOffer{
	{"utf-8", i18n.AllScripts, ""}, {"utf-16le", i18n.AllScripts, ""}, {"utf-16be", i18n.AllScripts, ""},
	{"gbk", i18n.SimplifiedChinese, "zh"}, {"shift_jis", i18n.JapaneseScript, "ja"},
	{"windows-1252", i18n.WesternEuropean, ""}, {"windows-1251", i18n.Cyrillic, "ru"}, {"windows-1250", i18n.CentralEuropean, "pl"},
	{"big5", i18n.TraditionalChinese, "zh"}, {"euc-jp", i18n.JapaneseScript, "ja"}, {"euc-kr", i18n.KoreanScript, ""},
	{"koi8-r", i18n.Cyrillic, "ru"}, {"iso-8859-2", i18n.CentralEuropean, "pl"}, {"windows-1257", i18n.Baltic, ""},
	{"windows-1254", i18n.Turkish, ""}, {"windows-1253", i18n.Greek, ""},
}

// charsetReading is some of a file's text as one set reads it.
type charsetReading struct {
	charsetOffer
	Texts []string
}

// CharsetReadings returns each different way in which a garbled file's text is valid.
func CharsetReadings(file *record.File, language i18n.Code) []charsetReading {
	var near, far []charsetOffer
	for _, offer := range charsetOffers {
		if offer.firstIn == language {
			near = append(near, offer)
		} else {
			far = append(far, offer)
		}
	}
	var readings []charsetReading
	for _, offer := range slices.Concat(near, far) {
		texts, valid := file.Sample(offer.set)
		if valid && !slices.ContainsFunc(readings, func(r charsetReading) bool { return slices.Equal(r.Texts, texts) }) {
			readings = append(readings, charsetReading{offer, texts})
		}
	}
	return readings
}

// preview returns as much of the first two texts as a row shows.
func (r charsetReading) preview() string {
	const mostLetters = 28
	texts := slices.Clone(r.Texts[:min(len(r.Texts), 2)])
	room := mostLetters / len(texts)
	for i, text := range texts {
		// A long text is shown from the first word that depends on the set.
		differs := strings.IndexFunc(text, func(letter rune) bool { return letter >= utf8.RuneSelf })
		if utf8.RuneCountInString(text) > room && differs > 0 {
			text = text[strings.LastIndexByte(text[:differs], ' ')+1:]
		}
		texts[i] = words.Shortened(text, room)
	}
	return strings.Join(texts, " – ")
}

// needsCharset reports whether to ask before a file's games are listed, or with an nth above 0 before that game is opened.
func needsCharset(file *record.File, nth int) bool {
	if !file.Garbled() || nth == 0 {
		return file.Garbled()
	}
	_, warnings, err := file.Load(nth)
	return err != nil || slices.ContainsFunc(warnings, func(w record.Warning) bool { return w.Kind == record.TextGarbled })
}

// askCharset lets the player pick by eye how a file's text is read. Nothing is stored until then.
func (o fileOpener) askCharset(e input.Open, file *record.File) {
	var rows []widgets.Row
	for _, reading := range CharsetReadings(file, o.Lang.Code) {
		reopen := input.Open{Data: e.Data, Charset: reading.set, Nth: e.Nth}
		choose := widgets.Button{
			ID: input.ID("charset-" + string(reading.set)), Icon: sprites.IconGlobe, Label: reading.preview(),
			Do: func() { o.openFile(reopen) },
		}
		rows = append(rows, widgets.Row{Button: o.Nav.Closing(choose), Detail: o.Say(reading.Script) + " · " + reading.set.String()})
	}
	if file.Source().Games > 1 || file.Summary(1).Err == nil {
		asItIs := o.Button("charset-none", sprites.IconClose, i18n.NoneOfThese, func() { o.openGames(file, e.Nth) })
		rows = append(rows, widgets.Row{Button: o.Nav.Closing(asItIs), Detail: o.Say(i18n.OpenGarbled)})
	}
	if len(rows) == 0 {
		o.openGames(file, e.Nth) // which says why it cannot
		return
	}
	o.Nav.OpenCutDialog(o.Say(i18n.WhichReadsRight), func(col *paint.Rect) {
		o.UI.CutParagraph(col, o.Say(i18n.AboutCharsets), widgets.Body, widgets.Wide)
		for _, row := range rows {
			o.UI.Row(row).At(col.CutTop(fileListHeight, widgets.Gap))
		}
	})
	o.Announce(o.Say(i18n.AboutCharsets))
}
