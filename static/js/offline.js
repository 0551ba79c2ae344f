// The page's side of the service worker.
import { releaseCache } from "./cache-names.js";
import { siteURL } from "./site.js";

const release = document.documentElement.dataset.release;
const workers = navigator.serviceWorker; // absent on plain HTTP and in some private windows
const kept = [];
let language = []; // the files of the one in use

/** Holds a copy of a download for the service worker, so that it is fetched only once. */
export function keep(response) {
  if (workers && !workers.controller) kept.push(response.clone());
}

/** Resolves to whether every file is stored. */
export async function storeRelease() {
  // From then on, the browser itself looks for a new release at each visit.
  if (workers?.controller) return ask(workers.controller, { release, language });
  if (!workers) return false;
  const cache = await caches.open(releaseCache(siteURL(), release));
  await Promise.all(kept.splice(0).map((response) => cache.put(response.url, response)));
  const registration = await workers.register(siteURL("service-worker.js"));
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  return Boolean(worker) && (await activates(worker)) && ask(worker, { release, language });
}

/** Has a language's files stored too: now, or else with the release. */
export function storeLanguage(files) {
  language = files;
  if (files.length && document.documentElement.hasAttribute("data-ready")) {
    window.freecellStored.then((stored) => stored && storeRelease());
  }
}

/** Has any damaged file fetched again, so that a retry can succeed. */
export async function repairRelease() {
  if (workers?.controller) await ask(workers.controller, { repair: true });
}

async function activates(worker) {
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state === "activated";
}

function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
