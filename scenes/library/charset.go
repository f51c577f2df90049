package library

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// charsetOffer is a character set that the screen lets a player try.
type charsetOffer struct {
	set     record.Charset
	script  i18n.Text
	firstIn i18n.Code // the language whose players see it at the top
}

// charsetOffers begins with the sets in which text is seldom valid by chance, as a valid reading in those is likely the right one.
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
	texts []string
}

// charsetReadings returns each different way in which a garbled file's text is valid. The sets of the player's language come first.
func charsetReadings(file *record.File, language i18n.Code) []charsetReading {
	var own, others []charsetOffer
	for _, offer := range charsetOffers {
		if offer.firstIn == language {
			own = append(own, offer)
		} else {
			others = append(others, offer)
		}
	}
	var readings []charsetReading
	for _, offer := range slices.Concat(own, others) {
		texts, valid := file.Sample(offer.set)
		if valid && !slices.ContainsFunc(readings, func(r charsetReading) bool { return slices.Equal(r.texts, texts) }) {
			readings = append(readings, charsetReading{offer, texts})
		}
	}
	return readings
}

// preview returns as much of the first two texts as a row shows.
func (r charsetReading) preview() string {
	const mostLetters = 28
	texts := slices.Clone(r.texts[:min(len(r.texts), 2)])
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

// needsCharset reports whether the player must choose a character set: for a file's nth game, or with an nth of 0 for the whole file.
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
	for _, reading := range charsetReadings(file, o.Lang.Code) {
		reopen := e
		reopen.Charset = reading.set
		choose := widgets.Button{
			ID: input.ID("charset-" + string(reading.set)), Icon: sprites.IconGlobe, Label: reading.preview(),
			Do: func() { o.openFile(reopen) },
		}
		rows = append(rows, widgets.Row{Button: o.Nav.Closing(choose), Detail: o.Say(reading.script) + " · " + reading.set.String()})
	}
	if file.Source().Games > 1 || file.Summary(1).Err == nil {
		asItIs := o.Button("charset-none", sprites.IconClose, i18n.NoneOfThese, func() { o.openGames(e, file) })
		rows = append(rows, widgets.Row{Button: o.Nav.Closing(asItIs), Detail: o.Say(i18n.OpenGarbled)})
	}
	if len(rows) == 0 {
		o.openGames(e, file) // which says why it cannot
		return
	}
	o.Nav.OpenDialog(o.Say(i18n.WhichReadsRight), func() layout.Box {
		var boxes []layout.Box
		for _, row := range rows {
			boxes = append(boxes, o.UI.Row(row))
		}
		return layout.Column(widgets.Wide, o.UI.Paragraph(o.Say(i18n.AboutCharsets), widgets.Body), screen.Stack(boxes...))
	})
	o.Announce(o.Say(i18n.AboutCharsets))
}
