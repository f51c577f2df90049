package analysis

import "fiverow/internal/ui/screen"

// The tables that the tests check for gaps.
var (
	ImpossibleWords = impossibleWords
	PieceIDs        = pieceIDs
	ShapeTexts      = shapeTexts
)

// GraphValue returns what a review's graph shows for a move, as the graph has no words.
func GraphValue(review screen.Scene, ply int) int { return review.(*Review).coach.verdicts.values[ply] }
