// Gets everything that Python is started from, all at once. Each part is a promise.
import { fetchFile, siteURL } from "./site.js";

/** `download(name)` gives the response for one of the site's files. */
export function gatherParts(download = fetchFile) {
  const parts = {
    wasm: download(BUILD.files.wasm).then(compile),
    stdlib: download(BUILD.files.stdlib).then(unpack),
    app: download(BUILD.files.app).then(unpack),
    glue: import(siteURL(BUILD.files.glue)),
  };
  // Each is awaited later, but may fail sooner.
  Promise.allSettled(Object.values(parts));
  return parts;
}

async function compile(response) {
  // Streaming compiles during the download, but only if the host names the type exactly.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

function unpack({ body }) {
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
