package record_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic/record"
)

// load reads the first game in a set, which may be "".
func load(t *testing.T, text string, set record.Charset) (record.Record, []record.Warning) {
	t.Helper()
	f, err := record.OpenAs([]byte(text), set)
	require.NoError(t, err, "%q", text)
	r, warnings, err := f.Load(1)
	require.NoError(t, err, "%q", text)
	return r, warnings
}

var notUTF8 = []record.Warning{{Kind: record.TextGarbled, Detail: "UTF-8"}}

// filesWithAName each have the move h8 or one like it, and NAME for Black.
var filesWithAName = []string{
	"(;PB[NAME];B[hh])", "black: NAME\n\nh8", "Piskvorky 15x15\n8,8,0\nNAME\nB\n-1", "NAME\nB\n7,12,0", "[Black \"NAME\"]\n1. h8",
	`<player id="1" name="NAME"/><game black="1" bresult="1"><move>h8</move></game>`,
}

var oldNames = []struct {
	set         record.Charset
	bytes, want string
}{
	{"ISO-8859-1", "H\xf6\xdf", "Höß"}, {"cp1252", "O\x92Neil", "O’Neil"}, {"windows-1250", "Pawe\xb3 \xafak", "Paweł Żak"},
	{"windows-1251", "\xc8\xe2\xe0\xed", "Иван"}, {"koi8-r", "\xe9\xd7\xc1\xce", "Иван"}, {"GB2312", "\xd5\xc5\xc8\xfd", "张三"},
	{"cp936", "\x84\xa2\x82\xe4", "劉備"}, {"Shift_JIS", "\x8eR\x93c", "山田"}, {"euc-kr", "\xb1\xe8", "김"},
}

func TestNoCharacterSetIsGuessed(t *testing.T) {
	for _, c := range oldNames {
		for _, form := range filesWithAName {
			text := strings.Replace(form, "NAME", c.bytes, 1)
			r, warnings := load(t, text, "")
			assert.Equal(t, notUTF8, warnings, "%q", text)
			assert.Equal(t, "h8", movesOf(r), "%q", text)
			assert.Contains(t, r.Tag("black"), "\uFFFD", "%q", text)

			r, warnings = load(t, text, c.set)
			assert.Empty(t, warnings, "%q", text)
			assert.Equal(t, c.want, r.Tag("black"), "%q", text)

			f, err := record.Open([]byte(text))
			require.NoError(t, err)
			require.True(t, f.Garbled(), "%q", text)
			texts, valid := f.Sample(c.set)
			assert.True(t, valid, "%q", text)
			assert.Equal(t, []string{c.want}, texts, "%q", text)
		}
	}
}

func TestAFileNamesItsCharacterSet(t *testing.T) {
	for _, c := range oldNames {
		for _, form := range []string{
			"(;CA[SET]PB[NAME];B[hh])", "( ;PB[NAME]C[not CA[utf-8\\]]\nca [SET];B[hh])",
			`<?xml version="1.0" encoding="SET"?>` + filesWithAName[5],
		} {
			text := strings.NewReplacer("NAME", c.bytes, "SET", string(c.set)).Replace(form)
			r, warnings := load(t, text, "")
			assert.Empty(t, warnings, "%q", text)
			assert.Equal(t, c.want, r.Tag("black"), "%q", text)
		}
	}
}

func TestWhoseCharacterSetCounts(t *testing.T) {
	const russian = "(;CA[windows-1251]PB[\xc8\xe2\xe0\xed])"
	for _, c := range []struct {
		text   string
		chosen record.Charset
		want   string
	}{
		{russian, "", "Иван"},
		{russian, "latin1", "Èâàí"},
		{"(;CA[gb2312]PB[张三])", "utf-8", "张三"},
		{"\uFEFF(;CA[gbk]PB[Иван])", "windows-1251", "Иван"},
		{wide(binary.BigEndian, utf16.Encode([]rune("\uFEFF(;CA[gbk]PB[Иван])"))), "windows-1251", "Иван"},
		{wide(binary.LittleEndian, utf16.Encode([]rune("(;PB[Иван])"))), "utf-16le", "Иван"},
		{"(;CA[UTF-16]PB[Иван])", "", "Иван"},
		{"(;CA[no such set]PB[Иван])", "", "Иван"},
	} {
		r, warnings := load(t, c.text, c.chosen)
		assert.Equal(t, c.want, r.Tag("black"), "%q", c.text)
		assert.Empty(t, warnings, "%q", c.text)
	}

	f, err := record.Open([]byte("(;PB[张三])" + russian + "(;PB[Åsa])"))
	require.NoError(t, err)
	assert.False(t, f.Garbled())
	for i, want := range []string{"张三", "Иван", "Åsa"} {
		assert.Equal(t, want, f.Summary(i + 1).Players[0], "each tree has its own set")
	}
	_, err = record.OpenAs([]byte("h8"), "no such set")
	assert.ErrorContains(t, err, "no such set")
}

func TestBadBytesAfterAByteOrderMarkAreToldButNotAskedAbout(t *testing.T) {
	for text, set := range map[string]string{
		"\uFEFFblack: Ren\xe9\nh8": "UTF-8",
		wide(binary.LittleEndian, append(utf16.Encode([]rune("\uFEFFh8\nblack: A")), 0xdc00, 'B')): "UTF-16LE",
	} {
		_, warnings := load(t, text, "")
		assert.Equal(t, []record.Warning{{Kind: record.TextGarbled, Detail: set}}, warnings)
		f, err := record.Open([]byte(text))
		require.NoError(t, err)
		assert.False(t, f.Garbled())
	}
}

// In these sets a character's second byte may be a backslash or a bracket, which some writers escape and others do not.
func TestSecondBytesSwallowNoMove(t *testing.T) {
	for _, c := range []struct {
		set         record.Charset
		bytes, want string
	}{
		{"sjis", "\x95\x5c", "表"}, {"sjis", "\x95\x5c\x5c", "表"}, {"sjis", "\x94\x5c\x5c\x93o", "能登"},
		{"sjis", "\x83\x5c\x83\x89", "ソラ"},
		{"sjis", "\x95\x5c\\] x", "表] x"}, {"sjis", "\x83\x5d) x", "ゾ) x"},
		{"sjis", "\x83\x5c\x5d\x83\x93", "ゾン"}, {"sjis", "\x83\x5d", "ゾ"},
		{"gbk", "\xd5\x5c", "誠"}, {"gbk", "\xd6\xd0\\];B[aa\\]", "中];B[aa]"}, {"big5", "\xb3\x5c\xa4\x54", "許三"},
	} {
		body := "PB[" + c.bytes + "];B[hh]C[" + c.bytes + "];W[ig])"
		for text, chosen := range map[string]record.Charset{"(;" + body: c.set, "(;CA[" + string(c.set) + "]" + body: ""} {
			r, warnings := load(t, text, chosen)
			assert.Empty(t, warnings, "%q", text)
			assert.Equal(t, c.want, r.Tag("black"), "%q", text)
			assert.Equal(t, `h8"`+c.want+`" i9`, treeOf(r), "%q", text)
		}
		requireAsksForItsSet(t, "(;"+body, c.set)
	}
	requireAsksForItsSet(t, "(;B[hh]C[\x95\x5c])", "sjis")

	for _, comment := range []string{"\x95\x5c", "\x83\x5d) x"} {
		f, err := record.Open([]byte("(;CA[ISO-8859-1]C[" + comment + "];B[hh];W[ig])"))
		require.NoError(t, err)
		assert.Equal(t, &record.Error{Cause: record.BadText, Detail: "windows-1252"}, f.Summary(1).Err, "a wrongly named set")
		_, valid := f.Sample("windows-1251")
		assert.False(t, valid)
	}
	r, _ := load(t, "(;CA[ISO-8859-1];B[hh]C[[\xe9\\] [x\\] \xe9\\];B[aa\\]];W[ig])", "")
	assert.Equal(t, `h8"[é] [x] é];B[aa]" i9`, treeOf(r))

	_, warnings := load(t, "(;CA[gbk]PB[张三丰];B[hh];W[ig])", "")
	assert.Equal(t, []record.Warning{{Kind: record.TextGarbled, Detail: "gbk"}}, warnings, "half a character takes no bracket with it")
}

func TestMovesThatNeedTheirCharacterSet(t *testing.T) {
	requireAsksForItsSet(t, wide(binary.LittleEndian, utf16.Encode([]rune("h8 i9"))), "utf-16le")
	requireAsksForItsSet(t, wide(binary.BigEndian, utf16.Encode([]rune("(;B[hh])"))), "utf-16be")
	requireAsksForItsSet(t, "h8\xa3\xaci9", "gbk")
	requireAsksForItsSet(t, "game: renju\n\nh8 i9\xa0h9", "windows-1252")

	r, warnings := load(t, "Z\xfcge: h8 i9", "")
	assert.Equal(t, "h8 i9", movesOf(r))
	assert.Equal(t, notUTF8, warnings)
}

func requireAsksForItsSet(t *testing.T, text string, set record.Charset) {
	t.Helper()
	_, _, err := record.Read([]byte(text))
	require.Equal(t, &record.Error{Cause: record.BadText, Detail: "UTF-8"}, err, "%q", text)
	require.EqualError(t, err, notUTF8[0].String())
	f, err := record.Open([]byte(text))
	require.NoError(t, err)
	_, valid := f.Sample(set)
	require.True(t, f.Garbled() && valid, "%q", text)
	_, warnings := load(t, text, set)
	require.Empty(t, warnings, "%q", text)
}
