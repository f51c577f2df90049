// The service worker's part of Web Push: it puts a live.Notice into words, and leads a tap to its game.

// By each language's code, its words for i18n.Notices.
const noticeWords = {{.Notices}};

async function showNotice(notice) {
  const language = Object.hasOwn(noticeWords, notice.language) ? notice.language : "en";
  const words = noticeWords[language];
  await registration.showNotification(words[notice.news] ?? "Fiverow", {
    body: notice.name ? words.against.replace("%s", () => notice.name) : words.open,
    lang: language, icon: "icon-192.png", tag: `${notice.code} ${notice.player}`, renotify: true, data: notice,
  });
  const waiting = (await keptWaiting()).filter((code) => code !== notice.code);
  if (notice.news !== "over") waiting.push(notice.code);
  await keepWaiting(waiting);
  await navigator.setAppBadge?.(waiting.length).catch(() => {});
}

async function openNotice(notification) {
  notification.close();
  const { code, player } = notification.data;
  const link = `${registration.scope}#live=${code}&player=${player}`;
  // The one that was used last comes first. Another site may lie in a folder of this one.
  const page = (await ownPages()).find(({ url }) => /^(index\.html)?($|[?#])/.test(url.slice(registration.scope.length)));
  if (!page) return clients.openWindow(link);
  page.postMessage(link);
  await page.focus().catch(() => clients.openWindow(link));
}

addEventListener("push", (e) => e.waitUntil(showNotice(e.data.json())));
addEventListener("notificationclick", (e) => e.waitUntil(openNotice(e.notification)));
