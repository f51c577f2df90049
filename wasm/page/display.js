// Keeps one canvas pixel on each device pixel, and tells the game of the safe area.

function adoptCanvas(canvas) {
  // Ebitengine adds a second viewport tag, which would undo viewport-fit.
  document.querySelectorAll("meta[name=viewport]").forEach((tag, i) => i > 0 && tag.remove());
  canvas.removeAttribute("tabindex");
  canvas.setAttribute("aria-hidden", "true");

  // Ebitengine sizes the canvas on every resize, but by the pixel ratio that it read at the start.
  // These setters put the true size in place of what it asks for.
  for (const [side, outside] of [["width", "clientWidth"], ["height", "clientHeight"]]) {
    const real = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
    Object.defineProperty(canvas, side, {
      get: real.get,
      set() {
        const pixels = Math.max(1, Math.round(document.body[outside] * devicePixelRatio));
        if (real.get.call(canvas) !== pixels) real.set.call(canvas, pixels);
        canvas.style[side] = `${pixels / devicePixelRatio}px`;
      },
    });
  }
  canvas.width = canvas.height = 0; // sizing it is cheap while it has no context
  // The canvas gets just a copy of the finished picture, so multisampling and the depth and stencil buffers would be wasted.
  const getContext = canvas.getContext.bind(canvas);
  canvas.getContext = (kind, options) => getContext(kind, { ...options, antialias: false, depth: false, stencil: false });
  watchPixelRatio();

  const start = byID("safe-start"), end = byID("safe-end");
  const report = () => game?.safeArea(start.offsetHeight, end.offsetWidth, end.offsetHeight, start.offsetWidth);
  const observer = new ResizeObserver(report);
  observer.observe(start);
  observer.observe(end);
  report();
}

// watchPixelRatio covers a move to another monitor, which changes the ratio with no resize.
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    watchPixelRatio();
  }, { once: true });
}
