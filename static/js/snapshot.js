// Keeps one snapshot of Python's memory on the device. Any trouble with it means "there is none".
//
// It is kept in pieces, each quick to read, check and copy. The first is Pyodide's own header. Each
// of the others is the numbers of some pages of memory, and then those pages.
import { snapshotCache } from "./cache-names.js";
import { digest } from "./digest.js";
import { siteURL } from "./site.js";

const CACHE = snapshotCache(siteURL());
const KEY = siteURL("snapshot");
const PAGE = 16384;
const PAGES_IN_A_PIECE = 128;

// Memory suits only the code that filled it. Pyodide also adapts to the browser that it runs in.
function thisBuild() {
  const { wasm, stdlib, app, glue } = BUILD.files;
  return encodeURI([wasm, stdlib, app, glue, navigator.userAgent].join());
}

/** Returns the snapshot of this build, or null if it is missing, stale or damaged. */
export async function readSnapshot(pause) {
  try {
    const response = await caches.match(KEY, { cacheName: CACHE });
    if (response?.headers.get("Build") !== thisBuild()) return null;
    const body = await response.blob();
    const read = async ({ start, end, hash }) => {
      await pause();
      const piece = await body.slice(start, end).arrayBuffer();
      await pause();
      if ((await digest(piece)) !== hash) throw new Error("The snapshot is damaged.");
      return piece;
    };
    const [header, ...pieces] = await Promise.all(JSON.parse(response.headers.get("Pieces")).map(read));
    return { header, pieces, memorySize: Number(response.headers.get("Memory")) };
  } catch {
    return null;
  }
}

/** Copies one of a snapshot's `pieces` into the memory of a Python that has yet to run. */
export function writePiece(piece, memory) {
  const numbers = new Uint32Array(piece, 0, piece.byteLength / (Uint32Array.BYTES_PER_ELEMENT + PAGE));
  const pages = new Uint8Array(piece, numbers.byteLength);
  numbers.forEach((number, place) => memory.set(pageOf(pages, place), number * PAGE));
}

/**
 * Returns what `storeSnapshot` takes, in a form that is cheap to send between threads.
 * Most of `memory` is zeros, and a page is left out if it was so `atFirst` too, before Python ran.
 */
export async function sealSnapshot({ header, memory, atFirst }) {
  const isUsed = (number) => [memory, atFirst].some((bytes) => pageOf(bytes, number).some(Boolean));
  const used = [...Array(memory.length / PAGE).keys()].filter(isUsed);
  const pieces = [new Blob([header])];
  while (used.length) {
    const numbers = used.splice(0, PAGES_IN_A_PIECE);
    pieces.push(new Blob([Uint32Array.from(numbers), ...numbers.map((number) => pageOf(memory, number))]));
  }
  const index = [];
  for (const piece of pieces) {
    const start = index.at(-1)?.end ?? 0;
    index.push({ start, end: start + piece.size, hash: await digest(await piece.arrayBuffer()) });
  }
  const headers = { Build: thisBuild(), Memory: memory.length, Pieces: JSON.stringify(index) };
  return { body: new Blob(pieces), headers };
}

export async function storeSnapshot({ body, headers }) {
  await (await caches.open(CACHE)).put(KEY, new Response(body, { headers }));
}

export async function discardSnapshot() {
  await globalThis.caches?.delete(CACHE).catch(() => {});
}

const pageOf = (bytes, number) => bytes.subarray(number * PAGE, (number + 1) * PAGE);
