// The module that PyScript takes for Pyodide, on the page and in workers: the real Pyodide with
// the game's code to hand, restored from a memory snapshot if this device has a good one.
//
// The work is cut into steps, and `pause()` is awaited before each, so that the page can answer a tap.
import { loadPyodide as loadStockPyodide } from "pyodide";
import { gatherParts } from "./parts.js";
import { siteURL } from "./site.js";
import { discardSnapshot, readSnapshot, writePiece } from "./snapshot.js";
import { supplies } from "./supplies.js";

export { version } from "pyodide";

const goOn = async () => {}; // a worker has nobody to pause for

let started;

/** What PyScript calls. The loader has usually begun the work already. */
export const loadPyodide = () => start().then(({ pyodide }) => pyodide);

/** Starts Python once, and imports `modules`. The loader passes in what it has already asked for. */
export function start({ pause = goOn, parts, snapshot, modules = [] } = {}) {
  return (started ??= (async () => {
    const python = await restoreOrBoot(pause, parts, snapshot);
    await importEach(python.pyodide, modules, pause);
    await pause();
    return python;
  })());
}

/** Starts a Python of its own, imports `modules`, and returns what `sealSnapshot` takes. */
export async function takeSnapshot(modules) {
  let atFirst;
  const pyodide = await boot(goOn, gatherParts(goOn), { _makeSnapshot: true }, (create, settings) =>
    create(Object.assign(settings, { onRuntimeInitialized: () => (atFirst = settings.HEAPU8.slice()) })),
  );
  await importEach(pyodide, modules, goOn);
  // Unpacking the game left megabytes of litter in free memory, and only zeros can be left out.
  pyodide.runPython("bytearray(6 << 20); None");
  const whole = pyodide.makeMemorySnapshot();
  const headerSize = whole.length - pyodide._module.HEAPU8.length;
  return { header: whole.subarray(0, headerSize), memory: whole.subarray(headerSize), atFirst };
}

async function importEach(pyodide, modules, pause) {
  for (const name of modules) {
    await pause();
    pyodide.pyimport(name).destroy();
  }
}

async function restoreOrBoot(pause, parts = gatherParts(pause), reading = readSnapshot(pause)) {
  const snapshot = await reading;
  if (snapshot) {
    try {
      return { pyodide: await restore(pause, parts, snapshot), restored: true };
    } catch (error) {
      console.warn("Starting without the snapshot:", error);
      await discardSnapshot();
    }
  }
  return { pyodide: await boot(pause, parts), restored: false };
}

async function boot(pause, parts, options = {}, makeModule = (create, settings) => create(settings)) {
  const archive = new Uint8Array(await parts.app);
  const pyodide = await load(pause, parts, options, makeModule);
  await pause();
  pyodide.FS.writeFile("/tmp/app", archive);
  pyodide.runPython("__import__('app_importer').install('/tmp/app')");
  return pyodide;
}

/** Pyodide would copy all the memory in one step, so it is given only the snapshot's header. */
async function restore(pause, parts, { header, pieces, memorySize }) {
  const pyodide = await load(pause, parts, { _loadSnapshot: header }, async (create, settings) => {
    const module = await create(settings);
    // Only an allocation makes the memory grow. The snapshot then wipes out all trace of it.
    if (module.HEAPU8.length < memorySize) module._malloc(memorySize);
    while (pieces.length) {
      await pause();
      writePiece(pieces.pop(), module.HEAPU8);
    }
    return module;
  });
  // Or every launch would draw the same numbers.
  pyodide.pyimport("sys").modules.get("random")?.seed();
  return pyodide;
}

/** `makeModule(create, settings)` returns Emscripten's module, from which Pyodide goes on. */
async function load(pause, { wasm, stdlib, glue }, options, makeModule) {
  const [{ default: create }] = await Promise.all([glue, stdlib]);
  await pause();
  return new Promise((resolve, reject) => {
    Object.assign(supplies, { wasm, stdlib, pause, onError: reject });
    loadStockPyodide({
      indexURL: siteURL("runtime/"),
      lockFileContents: { info: BUILD.platform, packages: {} },
      fsInit: () => pause(),
      async createPyodideModule(settings) {
        const module = await makeModule(create, settings);
        await pause();
        return module;
      },
      ...options,
    }).then(resolve, reject);
  });
}
