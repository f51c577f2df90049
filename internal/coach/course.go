package coach

import (
	"fiverow/internal/i18n"
	"fiverow/logic"
)

// Chapter is some lessons on one subject.
type Chapter struct {
	Title   i18n.Text
	Lessons []Lesson
}

// course holds a child's lessons. Their IDs are stored with a player's progress.
var course = []Chapter{
	{"First steps", firstLessons},
	{"Forks and fours", forkLessons},
	{"Defending", defenceLessons},
	{"The opening", openingLessons},
	{"Taking pairs", captureLessons},
	{"Sliding stones", slidingLessons},
	{"Gotoku's dots", gotokuLessons},
	{"Clever tricks", masterLessons},
}

// Chapters returns a child's course in the order to take it. The slice is shared, and must not be changed.
func Chapters() []Chapter { return course }

// Lessons returns the lessons of all chapters, in order.
func Lessons() []Lesson {
	var all []Lesson
	for _, chapter := range course {
		all = append(all, chapter.Lessons...)
	}
	return all
}

// The lessons' boards are small enough to tap on a phone.
var (
	smallGomoku = logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 40}
	smallGobang = logic.Rules{Game: logic.Gobang, Size: 9, Stones: 40}
	shortGomoku = logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 6, Slide: true}
	gotoku      = logic.Rules{Game: logic.Gotoku, Size: 6}
)

// What several lessons say.
var (
	growThree   = i18n.Text("Make the three an open four.")
	nearlyThere = i18n.Text("Nearly there!")
	nowFive     = i18n.Text("Now make five!")
	youWin      = i18n.Text("Five in a row. You win!")
)
