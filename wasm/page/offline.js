// Installs the service worker, and moves to a new version only while the player has done nothing on this page.

let untouched = true;
for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => untouched = false, true);

// keepOffline runs after the first frame, so that its downloads do not hold up the game's.
async function keepOffline() {
  try {
    // An installed app asks at once that its saved games be kept. In a tab, Firefox would put a question to the player.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
    const workers = navigator.serviceWorker;
    const updating = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => updating && untouched && location.reload());
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    const offer = () => untouched && registration.waiting?.postMessage("take over");
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    if (updating) await registration.update();
  } catch {
    // Offline already, or on plain HTTP, or with storage blocked: the game plays all the same.
  }
}

// keepStorage asks that the saved games outlast a full disk and a long break. The game calls it once there is something to lose.
async function keepStorage() {
  const kept = await navigator.storage?.persist?.().catch(() => false);
  if (!kept) game?.storageAtRisk();
}
