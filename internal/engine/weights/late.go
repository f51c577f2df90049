//go:build lateweights

package weights

// Stones and Gotoku are empty until [Unpack].
var Stones, Gotoku string
