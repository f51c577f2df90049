package gotoku

import "fiverow/logic"

var W = [2][16]int{
	{4, 16, 70, 2, 10, 50, 60, 150, 40, 20, 30, 20},
	{4, 14, 50, 2, 9, 40, 100, 150, 30, 20, 30, 20},
}

func (s *state) evaluate() int { return s.worth(s.turn, &W[0]) - s.worth(s.turn^1, &W[1]) }

func (s *state) worth(c logic.Colour, w *[16]int) int {
	c &= 1
	count, foe := &s.count[c], &s.plain[c^1]
	free, coverable := foe.none(), foe.one()
	sum := w[0]*(count.one()&free).count() + w[1]*(count.two()&free).count() + w[2]*(count.three()&free).count() +
		w[3]*(count.one()&coverable).count() + w[4]*(count.two()&coverable).count() + w[5]*(count.three()&coverable).count()
	if s.threats(c) != 0 {
		sum += w[6]
	}
	if count.fours != 0 {
		sum += w[7]
	}
	sum += w[9] * int(s.supply[c])
	return sum
}
