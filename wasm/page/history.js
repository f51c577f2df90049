// Keeps one history entry for each screen below the menu, so that Back goes one screen back, and opens links.

let entry = history.state?.depth ?? 0; // the depth of the history entry that the page is on
let wantedDepth = entry;
let wantedFragment = ""; // an invitation stays in the address until it is accepted
let travelling = false; // history.go was called and has not arrived

function listenForHistory() {
  openLink();
  addEventListener("popstate", ({ state }) => {
    const from = entry, ours = travelling;
    travelling = false;
    if (!state && location.hash) {
      // A link that differs only after its # makes a new entry, and loads no page.
      wantedDepth = ++entry;
      return openLink();
    }
    entry = state?.depth ?? 0;
    if (!ours && entry < from) {
      for (let i = entry; i < from; i++) game?.back();
      wantedDepth = entry;
    }
    setPlace(wantedDepth, wantedFragment);
  });
}

// openLink also takes the game out of the address, where a reload would bring its old position back.
function openLink() {
  if (location.hash.length > 1) openText(location.href);
  history.replaceState({ depth: entry }, "", location.pathname + location.search);
}

function setPlace(depth, fragment) {
  wantedDepth = depth;
  wantedFragment = fragment;
  if (travelling) return;
  const page = location.pathname + location.search;
  try {
    for (; entry < depth; entry++) history.pushState({ depth: entry + 1 }, "", page);
    if (history.state && location.hash !== fragment) history.replaceState(history.state, "", page + fragment);
  } catch (error) {
    console.warn(error); // Safari limits how fast entries are added
  }
  if (entry > depth) {
    travelling = true;
    history.go(depth - entry);
  }
}
