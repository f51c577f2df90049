// Package glicko is the Glicko-2 rating system, as in Mark Glickman's "Example of the Glicko-2 system".
package glicko

import "math"

// Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64
	Deviation  float64 // the strength is likely within twice this of Value
	Volatility float64 // how much the strength swings from one period to the next
}

// Result is one game. The opponent's volatility plays no part.
type Result struct {
	Opponent Rating
	Score    float64 // 1 for a win, 0 for a loss, or anything between
}

// MaxDeviation is the deviation of a player of whom nothing is known.
const MaxDeviation = 350

const (
	scale     = 400 / math.Ln10 // rating points to one unit of the paper's inner scale
	tau       = 0.5             // limits how fast the volatility changes
	tolerance = 1e-6

	settledDeviation = 110
)

// New returns the rating of a newcomer whose strength is guessed to be value.
func New(value float64) Rating { return Rating{value, MaxDeviation, 0.06} }

// Settled reports whether the rating is sure enough to be shown. That takes about ten even games, and one more then moves it little.
func (r Rating) Settled() bool { return r.Deviation > 0 && r.Deviation <= settledDeviation }

// Expected returns the score that r can expect against an opponent.
func (r Rating) Expected(opponent Rating) float64 {
	return 1 / (1 + math.Exp(-opponent.weight()*(r.Value-opponent.Value)/scale))
}

// weight is the paper's g: a game counts for less against an opponent of uncertain strength.
func (r Rating) weight() float64 { return 1 / math.Sqrt(1+3*square(r.Deviation/scale/math.Pi)) }

// Idle returns the rating after some periods without a game, which make it less certain.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(MaxDeviation, math.Sqrt(square(r.Deviation)+max(0, periods)*square(r.Volatility*scale)))
	return r
}

// After returns the rating after one period with these results.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		weight := result.Opponent.weight()
		expected := r.Expected(result.Opponent)
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	if information == 0 {
		return r.Idle(1)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	variance := 1 / (1/(square(r.Deviation/scale)+square(volatility)) + information)
	return Rating{r.Value + scale*variance*surprise, min(MaxDeviation, scale*math.Sqrt(variance)), volatility}
}

// nextVolatility is the paper's step 5, which finds the root of f by the Illinois method. The names are the paper's.
func (r Rating) nextVolatility(v, delta float64) float64 {
	start := math.Log(square(r.Volatility))
	spread := square(r.Deviation/scale) + v
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(square(delta)-spread-e)/(2*square(spread+e)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(delta) > spread {
		b = math.Log(square(delta) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
