package scenes

const CelebrationTicks = celebrationTicks

// Celebrating reports whether the result on the screen shows confetti.
func (r *Router) Celebrating() bool { return r.Nav.Top().(*result).celebrating() }
