// Package rating derives a player's ratings, trends and scores from the results of their games.
package rating

import "fiverow/internal/store"

type (
	Result  = store.Result
	Results = store.Results
	Score   = store.Score
	Trend   = store.Trend
)

const (
	Winning = store.Winning
	Losing  = store.Losing
	Lost    = store.Lost
)
