// Stores one release whole, and serves it without the network.
//
// The build puts `RELEASE` above this: an id, and the digest of every file but the page. A worker
// takes over only once it holds them all, and the next load is then the new release. A page that
// is already open carries on with the old one: it asks for files by names that hold their content's
// hash, and the old cache stays until no such page is left.
import { releaseCache, releasePrefix } from "./cache-names.js";
import { digest } from "./digest.js";

const SITE = registration.scope;
const CACHE = releaseCache(SITE, RELEASE.id);
const PAGE = "";
const FILES = Object.keys(RELEASE.digests);
const languageOf = (name) => /(?:^|\/)languages\/([^/]+)-\w+\.\w+$/.exec(name)?.[1];
// Every player needs these. A language is stored only once it has been used.
const NAMES = [PAGE, ...FILES.filter((name) => !languageOf(name))];
// Such as `de.html`, which only gives a link its preview. The fragment survives a redirect.
const LINK_PAGE = /^[a-z]{2}(-\w+)?\.html$/;
const WASM = NAMES.find((name) => name.endsWith(".wasm"));

addEventListener("install", (event) => event.waitUntil(storeAll().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SITE)) return;
  if (LINK_PAGE.test(url.slice(SITE.length))) return event.respondWith(Response.redirect(SITE));
  const name = url === `${SITE}index.html` ? PAGE : url.slice(SITE.length);
  event.respondWith(find(name).then((response) => response ?? fetch(event.request)));
});

// A page that has started asks whether it can start offline. One that could not asks for a repair.
addEventListener("message", (event) => {
  const answer = async ({ release, repair, language }) => {
    if (repair) await repairHttpCache();
    await (repair ? storeAll() : store(await missing(language)));
    await clients.claim();
    if (release === RELEASE.id) await removeOldReleases();
    return true;
  };
  const stored = answer(event.data).catch(() => false);
  event.waitUntil(stored.then((stored) => event.ports[0].postMessage(stored)));
});

async function find(name) {
  const inCache = (cacheName) => caches.match(SITE + name, { cacheName });
  const current = (name === WASM && (await wasmFromHttpCache())) || (await inCache(CACHE));
  if (current || NAMES.includes(name)) return current;
  return (await Promise.all((await ownCaches()).map(inCache))).find(Boolean);
}

/** Chromium keeps the machine code that it compiled only beside this copy, never beside ours. */
async function wasmFromHttpCache() {
  const asked = fetch(SITE + WASM, { cache: "only-if-cached", mode: "same-origin" });
  // Anything else, such as a captive portal's page, has no machine code beside it.
  const isWasm = ({ ok, headers }) => ok && headers.get("Content-Type") === "application/wasm";
  return asked.then((response) => isWasm(response) && response).catch(() => false);
}

async function repairHttpCache() {
  const copy = await wasmFromHttpCache();
  if (copy && !(await isGenuine(WASM, copy))) {
    await (await fetch(SITE + WASM, { cache: "reload" })).arrayBuffer();
  }
}

async function storedIn(cacheName) {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

async function missing(language) {
  const stored = await storedIn(CACHE);
  const wanted = [...NAMES, ...FILES.filter((name) => language.includes(name))];
  return wanted.filter((name) => !stored.includes(SITE + name));
}

/** Stores the release, with each language that any release on this device has. */
async function storeAll() {
  const stored = await Promise.all((await ownCaches()).map(storedIn));
  const used = stored.flat().map(languageOf).filter(Boolean);
  await store([...NAMES, ...FILES.filter((name) => used.includes(languageOf(name)))]);
}

/** Puts a checked copy of each file in this release's cache, from the nearest place that has it. */
async function store(names) {
  const cache = await caches.open(CACHE);
  const others = (await ownCaches()).filter((name) => name !== CACHE);

  async function storeOne(name) {
    const url = SITE + name;
    if (await isGenuine(name, await cache.match(url))) return;
    const sources = [
      ...others.map((cacheName) => () => caches.match(url, { cacheName })),
      // This fails if the cache holds a captive portal's redirect to another host.
      () => fetch(url, { cache: "force-cache" }).catch(() => null),
      () => fetch(url, { cache: "reload" }),
    ];
    for (const source of sources) {
      const response = await source();
      if (await isGenuine(name, response?.clone())) return cache.put(url, response);
    }
    throw new Error(`${url} is not the file of release ${RELEASE.id}`);
  }

  await Promise.all(names.map(storeOne));
}

async function isGenuine(name, response) {
  if (!response?.ok) return false;
  if (name === PAGE) return isWholePage(await response.text());
  return (await digest(await response.arrayBuffer())) === RELEASE.digests[name];
}

/** Some hosts add to every page, so it has no digest. Its first and last tags vouch for it. */
function isWholePage(text) {
  return text.includes(RELEASE.id) && /<\/html\s*>/i.test(text);
}

async function removeOldReleases() {
  const anotherPageIsOpen = (await clients.matchAll({ type: "window" })).length > 1;
  if (anotherPageIsOpen || registration.installing || registration.waiting) return;
  const old = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(releasePrefix(SITE)));
}
