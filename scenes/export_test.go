package scenes

import "fiverow/internal/ui/stage"

const CelebrationTicks = stage.CheerTicks

// Celebrating reports whether the result on the screen shows confetti.
func (r *Router) Celebrating() bool { return r.Nav.Top().(*result).cheer.Moving() }
