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
  present(name, language, depth, dialog, focus, controls) {
    setDepth(depth);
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
  keepStorage,
  worker: site.worker,
  // Calls back with the weights' file, or with null.
  fetchWeights: (done) => fetch(site.weights, { integrity: site.weightsHash }).then((r) => r.arrayBuffer()).then((b) => done(new Uint8Array(b)), () => done(null)),
};
