// Downloads and starts the game behind the loading screen, and explains a failure.

// A download that brings nothing for this long has broken.
const stallMillis = 30000;
// Showing progress more often would take time from the compiler.
const progressMillis = 200;
// A download is slow if at its pace it takes longer than this.
const slowMillis = 1500;

async function load(cache) {
  showStatus(words.loading, "", false);
  showProgress(0);
  if (typeof WebAssembly !== "object") return fail("noWasm");

  const abort = new AbortController();
  // A quick download is not held up: its scene would only flash by, and the game finds out by itself that it cannot draw.
  const download = fetchGame(cache, abort, () => {
    if (hasWebGL()) byID("scene").hidden = false;
    else abort.abort();
  });
  const language = awaitCatalogue(pageLanguage);
  const go = new Go();
  go.env = { GOGC: "600" }; // no collection before the first frame; internal/app sets it back
  let instance;
  try {
    ({ instance } = await WebAssembly.instantiateStreaming(download, go.importObject));
  } catch (error) {
    console.warn(error);
    abort.abort();
    return hasWebGL() ? fail("download", downloadAgain) : fail("noWebGL", () => location.reload());
  }
  await Promise.all([language, storage.ready()]);
  try {
    await go.run(instance);
  } finally {
    game = undefined;
    go._resume = () => {}; // the listeners that the program has left behind would throw
    go._scheduledTimeouts.clear(); // and its timers would wait for it in an endless loop
    fail(byID("loading").hidden || hasWebGL() ? "stopped" : "noWebGL", () => location.reload());
  }
}

// downloadAgain passes the browser's cache, which may hold the broken file. A file that the server no longer has
// belongs to an older page, so the page is loaded afresh too.
function downloadAgain() {
  if (gameIsGone) location.reload();
  else load("reload");
}
let gameIsGone = false;

// fetchGame counts the bytes on their way to the compiler. It sets the content type, which a plain server may not know.
// It calls onSlow once, if the download turns out slow.
async function fetchGame(cache, abort, onSlow) {
  let bytes = 0, shownBytes = 0, stalled = 0, waited = 0, slow = false;
  const timer = setInterval(() => {
    waited += progressMillis;
    if (!slow && waited > 2 * progressMillis && waited / slowMillis > bytes / site.gameSize) {
      slow = true;
      onSlow();
    }
    stalled = bytes === shownBytes ? stalled + progressMillis : 0;
    if (stalled > stallMillis) abort.abort();
    showProgress(shownBytes = bytes);
  }, progressMillis);
  abort.signal.onabort = () => clearInterval(timer);
  const response = await fetch(site.game, { cache, signal: abort.signal });
  gameIsGone = response.status === 404;
  if (!response.ok) throw new Error(`${site.game}: ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, out) {
      bytes += chunk.length;
      out.enqueue(chunk);
    },
    flush() {
      clearInterval(timer);
      showProgress(bytes);
      if (bytes !== site.gameSize) throw new Error(`${site.game}: ${bytes} of ${site.gameSize} bytes`);
      byID("status").textContent = words.starting;
    },
  }));
  return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
}

function hasWebGL() {
  const gl = document.createElement("canvas").getContext("webgl2");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(gl);
}

// The game that is played out during the download, by column and row. style.css draws the line through its five.
const shownGame = "43 33 42 44 32 22 11 55 66 54 62 52 53 24 64 63 31 20 75".split(" ");

function showProgress(bytes) {
  const share = Math.min(1, bytes / site.gameSize);
  byID("progress").value = bytes;
  byID("percent").textContent = `${Math.floor(100 * share)}%`;
  const board = byID("board");
  const moves = shownGame.slice(0, 1 + Math.floor(share * (shownGame.length - 1)));
  while (board.children.length > moves.length) board.lastChild.remove();
  for (const [column, row] of moves.slice(board.children.length)) {
    board.appendChild(document.createElement("i")).style.gridArea = `${+row + 1} / ${+column + 1}`;
  }
  board.classList.toggle("won", share === 1);
}

function showStatus(status, advice, failed, retry) {
  document.documentElement.lang = pageLanguage;
  byID("loading").hidden = false;
  byID("loading").classList.toggle("failed", failed);
  byID("rule").textContent = words.rule;
  byID("status").textContent = status;
  byID("advice").textContent = advice;
  Object.assign(byID("retry"), { hidden: !retry, textContent: words.retry, onclick: retry });
}

function fail(cause, retry) {
  byID("scene").hidden = false;
  showStatus(words[cause], words[`${cause}Advice`], true, retry);
  byID("screen").replaceChildren();
  byID("retry").focus();
}

function loaded() {
  if (!game || byID("loading").hidden) return;
  byID("loading").hidden = true;
  refocus(); // a screen reader would still stand on "Loading"
  keepOffline();
}
