// Gets everything that Python is started from, all at once. Each part is a promise.
import { fetchFile, siteURL } from "./site.js";

const INFLATED_AT_ONCE = 1 << 17; // bytes; about 3 ms of work

/**
 * `file(name)` gives the response for one of the site's files, and `module(name)` imports one.
 * `pause()` is awaited before each piece of work.
 */
export function gatherParts(pause, { file = fetchFile, module = (name) => import(siteURL(name)) } = {}) {
  const parts = {
    wasm: file(BUILD.files.wasm).then((response) => compile(response, pause)),
    stdlib: file(BUILD.files.stdlib).then((response) => inflate(response, pause)),
    app: file(BUILD.files.app).then((response) => response.arrayBuffer()),
    glue: module(BUILD.files.glue),
  };
  // Each is awaited later, but may fail sooner.
  Promise.allSettled(Object.values(parts));
  return parts;
}

async function compile(response, pause) {
  await pause();
  // Streaming compiles during the download, but only if the host names the type exactly.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function inflate({ body }, pause) {
  // Browsers inflate on the page's thread, and a stored file arrives in one piece.
  const slicer = new TransformStream({
    async transform(bytes, slices) {
      for (let at = 0; at < bytes.length; at += INFLATED_AT_ONCE) {
        await pause();
        slices.enqueue(bytes.subarray(at, at + INFLATED_AT_ONCE));
      }
    },
  });
  return new Response(body.pipeThrough(slicer).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
