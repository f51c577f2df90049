package screen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/scenes/scenetest"
)

// page is a scene that notes what is done with it.
type page struct {
	screen.NoHooks
	*screen.Kit
	hooks     []string
	described int
	pane      widgets.Pane
}

func (*page) Name() string { return "page" }
func (p *page) Enter()     { p.hooks = append(p.hooks, "enter") }
func (p *page) Leave()     { p.hooks = append(p.hooks, "leave") }

func (p *page) Describe(area paint.Rect) {
	p.described++
	last := p.UI.Button(p.Button("last", 0, i18n.OK, func() { p.hooks = append(p.hooks, "tap") }))
	body := p.UI.Scrolling(&p.pane, screen.Stack(layout.Space().Height(2000), last))
	p.Nav.Page(screen.ListWidth, i18n.Rules, layout.Box{}, body).Place(area)
}

func openPage(t *testing.T) (*scenetest.Rig, *page) {
	r := scenetest.New(t, scenetest.Phone)
	p := &page{Kit: r.Kit}
	r.Nav.Push(p)
	r.Wait(screen.Second)
	return r, p
}

func TestBackClosesTheDialogAndThenTheScene(t *testing.T) {
	r, p := openPage(t)
	r.Tap("last")
	r.Nav.Explain(i18n.Rules, "why")
	r.Wait(1)
	assert.Equal(t, 2, r.Screen.Depth)
	assert.False(t, r.Has("last"), "what lies under a dialog takes no input")
	r.Do(input.KeyBack)
	assert.Equal(t, "page", r.Screen.Name)
	r.Do(input.KeyBack, input.KeyBack)
	assert.True(t, r.Nav.AtHome())
	assert.Equal(t, []string{"enter", "tap", "leave"}, p.hooks)
}

func TestAScreenIsDescribedJustForChangesThatNeedIt(t *testing.T) {
	r, p := openPage(t)
	window := paint.Rect{W: 360, H: 640}
	for changed, describes := range map[screen.Parts]int{0: 0, screen.Picture: 0, screen.Face: 0, screen.Clocks: 1, screen.Everything: 1} {
		r.TakeUndrawn(window)
		before := p.described
		r.Invalidate(changed)
		r.Wait(5)
		assert.Equal(t, describes, p.described-before, changed)
		assert.Equal(t, changed != 0, r.Undrawn() != 0, changed)
	}
}

func TestANoticeOfLossOutlastsItsScreen(t *testing.T) {
	r, _ := openPage(t)
	r.Nav.Mention("copied")
	r.Nav.Notify("not saved")
	r.Wait(2)
	r.Nav.Home()
	r.Wait(1)
	assert.Contains(t, r.Text(), "not saved")
	assert.NotContains(t, r.Text(), "copied")
}
