// Keeps one snapshot of Python's memory on the device. Any trouble with it means "there is none".
import { snapshotCache } from "./cache-names.js";
import { digest } from "./digest.js";
import { siteURL } from "./site.js";

const CACHE = snapshotCache(siteURL());
const KEY = siteURL("snapshot");
const PAGE = 16384;

// Memory suits only the code that filled it. Pyodide also adapts to the browser that it runs in.
const buildOf = ({ wasm, stdlib, app, glue }) =>
  encodeURI([wasm, stdlib, app, glue, navigator.userAgent].join());

/** Returns the memory saved for these files, or null if it is missing, stale or damaged. */
export async function readSnapshot(files) {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (response?.headers.get("Build") !== buildOf(files)) return null;
    const packed = await response.arrayBuffer();
    return (await digest(packed)) === response.headers.get("Digest") ? unpack(packed) : null;
  } catch {
    return null;
  }
}

/** Returns what `storeSnapshot` takes, in a form that is cheap to send between threads. */
export async function sealSnapshot(memory, files) {
  const packed = pack(memory);
  const headers = { Build: buildOf(files), Digest: await digest(packed) };
  return { body: new Blob([packed]), headers };
}

export async function storeSnapshot({ body, headers }) {
  await (await caches.open(CACHE)).put(KEY, new Response(body, { headers }));
}

export async function discardSnapshot() {
  await globalThis.caches?.delete(CACHE).catch(() => {});
}

// Most of the memory is zeros. Packed, it is the count of other pages, their numbers, then them.
function pack(memory) {
  const page = (number) => memory.subarray(number * PAGE, (number + 1) * PAGE);
  const numbers = [...Array(Math.ceil(memory.length / PAGE)).keys()];
  const used = numbers.filter((number) => page(number).some(Boolean));
  const index = Uint32Array.of(used.length, ...used);
  const packed = new Uint8Array(index.byteLength + used.length * PAGE);
  packed.set(new Uint8Array(index.buffer));
  used.forEach((number, place) => packed.set(page(number), index.byteLength + place * PAGE));
  return packed;
}

function unpack(packed) {
  const [count] = new Uint32Array(packed, 0, 1);
  const used = new Uint32Array(packed, 4, count);
  const memory = new Uint8Array((used.at(-1) + 1) * PAGE);
  used.forEach((number, place) => {
    memory.set(new Uint8Array(packed, 4 * (1 + count) + place * PAGE, PAGE), number * PAGE);
  });
  return memory;
}
