package share

import (
	"testing"

	"github.com/stretchr/testify/require"
	"rsc.io/qr"
)

func TestAQRCodeHasWholeModulesInsideAWhiteBorder(t *testing.T) {
	code, err := qr.Encode("https://example.org/#game", qr.L)
	require.NoError(t, err)
	const module, border = 3, 4
	img := QRImage(code, module*(code.Size+2*border))
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			require.Equal(t, code.Black(x/module-border, y/module-border), img.RGBAAt(x, y).R == 0, "%d, %d", x, y)
		}
	}
}
