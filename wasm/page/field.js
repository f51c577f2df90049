// A text field is a real element over the one that the canvas draws, so that typing works as it does on any page.

const isField = (element) => element?.classList?.contains("field") ?? false;

// How far the page is moved up to keep a field above a phone's keyboard.
let lifted = 0;

function newField(id, lines) {
  const element = document.createElement(lines > 1 ? "textarea" : "input");
  Object.assign(element, { className: "field", autocomplete: "off" });
  element.dataset.id = id;
  if (lines <= 1) element.enterKeyHint = "done";
  element.addEventListener("compositionstart", () => element.composing = true);
  element.addEventListener("compositionend", () => {
    element.composing = false;
    report();
  });
  element.addEventListener("input", report);
  function report() {
    game?.typed(id, element.value.slice(0, element.selectionEnd), element.value.slice(element.selectionEnd));
  }
  return element;
}

function updateField(element, [, , , , x, y, w, h, label, , text, hint, literal, zoom, cutTop, cutBottom]) {
  // iOS zooms in on a field whose letters are under 16 px.
  element.style.cssText = `left:${x}px;top:${y}px;width:${w}px;height:${h}px;font-size:${16 * Math.max(1, zoom)}px;` +
    `border-radius:${12 * zoom}px;clip-path:inset(${cutTop}px 0 ${cutBottom}px)`;
  element.setAttribute("aria-label", label);
  element.placeholder = hint;
  element.spellcheck = literal !== "true";
  if (literal === "true") for (const name of ["autocorrect", "autocapitalize"]) element.setAttribute(name, "off");
  text = text.replaceAll("\v", "\n");
  if (element.value === text || element.composing) return;
  const caret = Math.max(0, text.length - (element.value.length - element.selectionEnd));
  element.value = text;
  if (element === document.activeElement) element.setSelectionRange(caret, caret);
}

// isForField reports whether a key belongs to the field that it was pressed in. Escape and Enter are the game's,
// unless an input method takes them. Safari sends the key that ends a word after compositionend, but with key code 229.
function isForField(e) {
  const forInputMethod = e.isComposing || e.keyCode === 229;
  return isField(e.target) && (forInputMethod || !(e.key === "Escape" || e.key === "Enter" && e.target.tagName === "INPUT"));
}

function liftField() {
  const field = document.activeElement, view = visualViewport;
  const covered = isField(field) ? field.offsetTop + field.offsetHeight + 12 - view.offsetTop - view.height : 0;
  lifted = covered > 0 && view.height < innerHeight - 1 ? Math.min(covered, field.offsetTop) : 0;
  document.body.style.transform = lifted ? `translateY(${-lifted}px)` : "";
}

for (const type of ["resize", "scroll"]) globalThis.visualViewport?.addEventListener(type, liftField);
