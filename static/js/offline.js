// The page's side of the service worker.
import { releaseCache } from "./cache-names.js";
import { siteURL } from "./site.js";

const release = document.documentElement.dataset.release;
const workers = navigator.serviceWorker; // absent on plain HTTP and in some private windows
const kept = [];

/** Leaves a download where the service worker will find it, so that it is fetched only once. */
export function keep(response) {
  if (!workers || workers.controller) return;
  const copy = response.clone();
  const cache = caches.open(releaseCache(siteURL(), release));
  kept.push(cache.then((cache) => cache.put(response.url, copy)).catch(() => {}));
}

/** Resolves to whether every file is stored. */
export async function storeRelease() {
  await Promise.all(kept);
  await workers?.register(siteURL("service-worker.js"));
  if (!workers) return false;
  if (!workers.controller) {
    const { active } = await workers.ready;
    return ask(active, { release });
  }
  return ask(workers.controller, { release });
}

/** Has any damaged file fetched again, so that a retry can succeed. */
export async function repairRelease() {
  if (workers?.controller) await ask(workers.controller, { repair: true });
}

function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
