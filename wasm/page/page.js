// The page and the game's host (internal/platform/web) each hand the other a few functions.

const byID = (id) => document.getElementById(id);

// The host's functions, once the game runs.
let game;

// The page's functions.
globalThis.fiverow = {
  connect(host) {
    game = host;
    adoptCanvas(document.querySelector("canvas"));
    listenForInput();
    listenForFiles();
    listenForHistory();
  },
  present(name, language, depth, fragment, dialog, focus, controls) {
    setPlace(depth, fragment);
    mirror(name, language, dialog, focus, controls);
    if (!byID("loading").hidden) requestAnimationFrame(loaded);
  },
  languages: () => languages,
  catalogue,
  fonts,
  showTheme,
  announce,
  share,
  save,
  pick,
  paste,
  storage,
  collections,
  keepStorage,
  turns,
  // The server keeps a seat's key in a cookie, which outlasts this page's storage.
  keepSeat: (path, key) => void fetch(path, { method: "PUT", body: key, keepalive: true }).catch(console.warn),
  findSeat: (path, done) => void fetch(path, { signal: AbortSignal.timeout?.(8000) }).then((r) => r.ok ? r.text() : "").then(done, () => done("")),
  worker: site.worker,
  // Calls back with the weights' file, or with null.
  fetchWeights: (done) => fetch(site.weights, { integrity: site.weightsHash }).then((r) => r.arrayBuffer()).then((b) => done(new Uint8Array(b)), () => done(null)),
};
