// Pyodide's loader insists on fetching its own files, and hangs if its wasm fails. So in the
// interpreter's bundle, and only there, the build binds two globals to these stand-ins, and Pyodide
// gets what interpreter.js has already downloaded and compiled.

export const supplies = { wasm: null, stdlib: null, pause: null, onError: null };

async function supply(url) {
  if (url.pathname.endsWith(".wasm")) return null;
  return { ok: true, arrayBuffer: () => supplies.stdlib };
}

async function instantiate(_response, imports) {
  try {
    const module = await supplies.wasm;
    await supplies.pause();
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    supplies.onError(error);
    throw error;
  }
}

export { supply as fetch, instantiate as "WebAssembly.instantiateStreaming" };
