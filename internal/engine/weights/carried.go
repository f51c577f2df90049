//go:build !lateweights

package weights

import _ "embed"

// Stones is for the stone games' network.
//
//go:embed stones.bin
var Stones string

// Gotoku is for the guide of Gotoku's prover.
//
//go:embed gotoku.bin
var Gotoku string
