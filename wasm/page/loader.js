// Downloads and starts the game behind the loading screen, and explains a failure.

// A download that brings nothing for this long has broken.
const stallMillis = 30000;
// Showing progress more often would take time from the compiler.
const progressMillis = 200;

async function load(cache) {
  showStatus(words.loading, "", false);
  showProgress(0);
  if (typeof WebAssembly !== "object") return fail("noWasm");

  const abort = new AbortController();
  const download = fetchGame(cache, abort);
  if (!hasWebGL()) {
    download.catch(() => {});
    abort.abort();
    return fail("noWebGL", () => location.reload());
  }
  const language = awaitCatalogue(pageLanguage);
  const go = new Go();
  let instance;
  try {
    ({ instance } = await WebAssembly.instantiateStreaming(download, go.importObject));
  } catch (error) {
    console.warn(error);
    abort.abort();
    return fail("download", downloadAgain);
  }
  await Promise.all([language, storage.ready()]);
  try {
    await go.run(instance);
  } finally {
    game = undefined;
    fail("stopped", () => location.reload());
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
async function fetchGame(cache, abort) {
  let bytes = 0, shownBytes = 0, stalled = 0;
  const timer = setInterval(() => {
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

function showProgress(bytes) {
  byID("progress").value = bytes;
  [...byID("board").children].forEach((stone, i) => stone.classList.toggle("down", 5 * bytes > (i + 0.5) * site.gameSize));
}

function showStatus(status, advice, failed, retry) {
  document.documentElement.lang = pageLanguage;
  byID("loading").hidden = false;
  byID("loading").classList.toggle("failed", failed);
  byID("status").textContent = status;
  byID("advice").textContent = advice;
  Object.assign(byID("retry"), { hidden: !retry, textContent: words.retry, onclick: retry });
}

function fail(cause, retry) {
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
