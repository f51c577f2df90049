package paint

// Shade is an ink of the dark theme, and the one that takes its place in the light theme.
type Shade struct{ Dark, Light Ink }

// Palette holds the inks that change with the theme. It knows an ink by its red, green and blue, so a faded one changes too.
type Palette map[Ink]Shade

// NewPalette returns a palette of the shades, whose dark inks must differ in more than opacity.
func NewPalette(shades ...Shade) Palette {
	p := Palette{}
	for _, s := range shades {
		p[s.Dark|0xff] = s
	}
	return p
}

// Resolve returns what an ink is painted as in the canvas's theme.
func (c *Canvas) Resolve(ink Ink) Ink {
	if !c.Theme.Light {
		return ink
	}
	s, ok := c.Palette[ink|0xff]
	if !ok {
		return ink
	}
	return s.Light&^0xff | min(0xff, (s.Light&0xff)*(ink&0xff)/(s.Dark&0xff))
}
