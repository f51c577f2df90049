// The service worker holds one whole version of the site. It installs only if every file of that version arrives
// intact, and takes over from an older one only when no page needs that one's files.
"use strict";

const version = "{{.Version}}";
const files = {
{{- range .Files}}
  "{{.Name}}": "{{.Integrity}}",
{{- end}}
};
// Sites in different folders of one server share their caches.
const prefix = `fiverow ${registration.scope} `;
const cacheName = prefix + version;

{{template "catalogues.js" .}}
// renewCatalogues fetches this version of the languages that were used here.
async function renewCatalogues() {
  const cache = await caches.open(catalogueCache);
  for (const [code, address] of Object.entries(catalogueAddresses)) {
    if (await cache.match(address, { ignoreSearch: true })) await fetchCatalogue(code);
  }
}

// download tries the browser's cache first: the page has just fetched the largest file.
async function download(name, integrity) {
  return fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

async function install() {
  // The page is known by its version and not by a hash, because some servers add to what they serve as HTML.
  const html = await (await fetch("./index.html", { cache: "no-cache" })).text();
  if (!html.includes(`data-version="${version}"`) || !html.includes("</html>")) throw new Error("the page is of another version");
  const responses = await Promise.all(Object.entries(files).map(async ([name, hash]) => [name, await download(name, hash)]));
  responses.push(["./", new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } })]);
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map(([name, response]) => cache.put(name, response)));
  await renewCatalogues();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
}

async function ownPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(registration.scope));
}

async function takeOverIfAlone() {
  if ((await ownPages()).length <= 1) await skipWaiting();
}

async function answer(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return await caches.match(address, { cacheName, ignoreVary: true }) ?? fetch(request);
}

addEventListener("install", (e) => e.waitUntil(install()));
addEventListener("activate", (e) => e.waitUntil(activate()));
addEventListener("message", (e) => e.waitUntil(takeOverIfAlone()));
addEventListener("fetch", (e) => e.request.method === "GET" && e.respondWith(answer(e.request)));

{{template "waiting.js"}}
{{template "notices.js" .}}
