// Keeps the codes of the games that wait for the player, so that the service worker can count on from where the page left off.

const waitingCache = () => caches.open(`fiverow-waiting ${new URL(".", location.href)}`);

async function keepWaiting(codes) {
  await (await waitingCache()).put("waiting", new Response(JSON.stringify(codes)));
}

async function keptWaiting() {
  return (await (await waitingCache()).match("waiting"))?.json() ?? [];
}
