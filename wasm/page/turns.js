// Says outside the game's picture that it is the player's turn: in the title, on the app's badge, and by Web Push.

// The service worker's registration, or undefined where there is none.
const ownWorker = async () => navigator.serviceWorker?.getRegistration();

let wakeGame, lastShown;
const turns = {
  // show also takes away the player's notifications of turns that have been played.
  async show(title, player, codes) {
    lastShown = [title, player, codes];
    document.title = title;
    const waiting = codes.split(" ").filter(Boolean);
    await new Promise((done) => setTimeout(done)); // the frame comes first
    try {
      navigator.setAppBadge?.(waiting.length).catch(() => {});
      if (player) await keepWaiting(waiting);
      for (const shown of await (await ownWorker())?.getNotifications?.() ?? []) {
        const { news, code, player: whose } = shown.data;
        if (whose === player && !waiting.includes(code) && (news !== "over" || !document.hidden)) shown.close();
      }
    } catch {
      // Storage is blocked, and so are notifications.
    }
  },

  // A hidden page gets no frames, and few timers. So a socket wakes the game too.
  onWake(wake) {
    wakeGame = wake;
    setInterval(turns.wake, 2000);
  },
  wake: () => void (document.hidden && game && wakeGame?.()),

  // pushAbility returns a platform.PushAbility.
  pushAbility() {
    if (!isSecureContext) return 0;
    if (!globalThis.PushManager || !globalThis.Notification || !navigator.serviceWorker) return navigator.standalone === false ? 1 : 0;
    return { denied: 2, default: 3, granted: 4 }[Notification.permission];
  },

  // subscribe calls back with the endpoint and its two keys, or with three empty strings.
  async subscribe(serverKey, ask, done) {
    let parts = ["", "", ""];
    try {
      const permission = ask ? await Notification.requestPermission() : Notification.permission;
      const tooLong = new Promise((_, fail) => setTimeout(fail, 30000, new Error("no push service answers")));
      if (permission === "granted") parts = await Promise.race([subscription(serverKey), tooLong]);
      else tooLong.catch(() => {});
    } catch (error) {
      console.warn(error);
    }
    if (game) done(...parts);
  },

  unsubscribe: () => void ownWorker().then(async (worker) => (await worker.pushManager.getSubscription())?.unsubscribe()).catch(console.warn),
};

// subscription keeps the one that the browser has, unless that is for another key.
async function subscription(serverKey) {
  const key = Uint8Array.from(atob(serverKey.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old && String(new Uint8Array(old.options.applicationServerKey)) !== String(key)) await old.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key })).toJSON();
  return [endpoint, keys.p256dh, keys.auth];
}

// The service worker may have set the badge meanwhile, for another player of the device.
addEventListener("visibilitychange", () => !document.hidden && lastShown && turns.show(...lastShown));

// The service worker hands over the link of a notification that was tapped.
try {
  navigator.serviceWorker.onmessage = ({ data: link }) => game ? openText(link) : location.replace(link);
} catch {
  // On plain HTTP there is none.
}
