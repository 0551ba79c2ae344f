// The module that PyScript takes for Pyodide, on the page and in workers: the real Pyodide with
// the game's code on its path, restored from a memory snapshot if this device has a good one.
import { loadPyodide as loadStockPyodide } from "pyodide";
import { gatherParts } from "./parts.js";
import { siteURL } from "./site.js";
import { discardSnapshot, readSnapshot } from "./snapshot.js";
import { supplies } from "./supplies.js";

export { version } from "pyodide";

const APP_PATH = "/lib/app.zip";

let started;

/** What PyScript calls. The loader has usually begun the work already. */
export const loadPyodide = () => start().then(({ pyodide }) => pyodide);

/** Starts Python, once. The loader passes in what it has already asked for. */
export function start(parts, snapshot) {
  return (started ??= restoreOrBoot(parts, snapshot));
}

/** Starts a Python of its own, imports `modules`, and returns its memory. */
export async function takeSnapshot(modules) {
  const pyodide = await boot(gatherParts(), { _makeSnapshot: true });
  pyodide.runPython(`for name in ${JSON.stringify(modules)}: __import__(name)`);
  return pyodide.makeMemorySnapshot();
}

async function restoreOrBoot(parts = gatherParts(), reading = readSnapshot(BUILD.files)) {
  const snapshot = await reading;
  if (snapshot) {
    try {
      const pyodide = await boot(parts, { _loadSnapshot: snapshot });
      // Or every launch would draw the same numbers.
      pyodide.pyimport("sys").modules.get("random")?.seed();
      return { pyodide, restored: true };
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      await discardSnapshot();
    }
  }
  return { pyodide: await boot(parts), restored: false };
}

async function boot({ wasm, stdlib, app, glue }, options = {}) {
  const [{ default: createPyodideModule }, appZip] = await Promise.all([glue, app, stdlib]);
  return new Promise((resolve, reject) => {
    Object.assign(supplies, { wasm, stdlib, onError: reject });
    loadStockPyodide({
      indexURL: siteURL("runtime/"),
      lockFileContents: { info: BUILD.platform, packages: {} },
      createPyodideModule,
      env: { PYTHONPATH: APP_PATH },
      fsInit: (FS) => FS.writeFile(APP_PATH, new Uint8Array(appZip), { canOwn: true }),
      ...options,
    }).then(resolve, reject);
  });
}
