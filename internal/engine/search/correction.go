package search

// A fight that the evaluation misjudges comes up all over the tree, with other moves round it. So a search
// keeps, for pairs of moves, how far its results differed from the evaluation of the positions that they led to.
const (
	correctionBits = 14
	correctionUnit = 16  // for a point of score
	maxCorrection  = 300 // of one pair, and of what one result teaches
	deepestLesson  = 8   // a result teaches the more, the more plies deep it is, up to these
)

type corrections [2][1 << correctionBits]int16

// correctionsAt returns a node's corrections: for the last two moves, and for each side's last two.
func (w *worker) correctionsAt(n *node) [3]*int16 {
	made := (*[4]Move)(w.made[n.ply:])
	of := func(kind uint32, first, second Move) *int16 {
		key := (kind*MoveLimit+uint32(first))*MoveLimit + uint32(second)
		return &w.corrections[n.mover&1][key*0x9e3779b1>>(32-correctionBits)]
	}
	return [3]*int16{of(0, made[2], made[3]), of(1, made[1], made[3]), of(2, made[0], made[2])}
}

// corrected returns a node's evaluation with what was learned.
func (w *worker) corrected(n *node, eval Score) Score {
	if n.ply < 2 {
		return eval
	}
	c := w.correctionsAt(n)
	eval += Score(*c[0]+*c[1]+*c[2]) / correctionUnit
	return min(max(eval, -MaxEval), MaxEval)
}

// correct learns from a node's result, where that shows which way its evaluation was off.
func (w *worker) correct(n *node, e entry) {
	off := int(min(max(e.refine(n.eval)-n.eval, -maxCorrection), maxCorrection))
	if e.score.Proved() {
		off = int(min(max(e.score, -maxCorrection), maxCorrection))
	}
	if off == 0 || n.threatened || n.ply < 2 {
		return
	}
	step := off * min(max(e.depth, 0)/onePly+1, deepestLesson) * w.CorrectionRate * correctionUnit / 512
	for _, c := range w.correctionsAt(n) {
		*c = int16(min(max(int(*c)+step, -maxCorrection*correctionUnit), maxCorrection*correctionUnit))
	}
}
