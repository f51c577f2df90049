package widgets

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLinesBreakWhereReadersExpect(t *testing.T) {
	for _, want := range []string{
		"Five in a|row wins.",
		"轮到你了，|请在棋盘上落子。",
		"黒と白が交代で石を|置いていきます。",
		"もう一度はじめから|チャレンジしよう",
		"両はしがあいた3つは|「活三」。止めよう",
		"五連|（ごれん）",
		"先连成五子的一|方赢。",
		"请把棋子下在这|「h10」的位置上",
		"このゲームはあと|12手で終わりです",
	} {
		lines := strings.Split(want, "|")
		width := Block{Body, lines}.Width()
		separator := ""
		if want[0] < 0x80 {
			separator = " "
		}
		assert.Equal(t, lines, wrap(strings.Join(lines, separator), Body, width+Body.Width("五")*0.4).lines)
	}
}

func TestAShortLabelShrinksRatherThanBreaks(t *testing.T) {
	assert.Equal(t, []string{"五目ならべ"}, new(UI).Fit("五目ならべ", Body, 0.8*Body.Width("五目ならべ"), 100).lines)
}

func TestWrappingLosesNothingAndStartsNoLineWithAStop(t *testing.T) {
	random, parts := rand.New(rand.NewPCG(1, 2)), strings.Split("五|子|棋|の|ゲーム|あっ|白。|黒、|「三」|h8| |row", "|")
	for range 500 {
		text := "五"
		for range random.IntN(30) {
			text += parts[random.IntN(len(parts))]
		}
		lines := wrap(text, Body, 60+random.Float64()*200).lines
		assert.Equal(t, strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(strings.Join(lines, ""), " ", ""))
		for _, line := range lines {
			assert.NotRegexp(t, `^[。、」っー ]|[「 ]$|^$`, line)
		}
	}
}
