// Reads {features}, and prints {wasm}: Pyodide's wasm without the modules and tables that we never use.
//
// A module's functions stay alive through the wasm's table of function pointers. Once its slots there
// are emptied, trim-pyodide.mjs finds the functions unused, and keeps any that are still called.
// The numbers suit one build of Pyodide. docs/hosting.md says how to find them for another.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import binaryen from "binaryen";

const BUILD = "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6";

// Each part has a run of slots, and the functions from one export up to another. A slot goes only
// if it is in both, because Pyodide's build has merged equal functions of different modules.
const CODE = [
  { slots: [2476, 2688], from: "PyInit__hmac", to: "PyInit_array" }, // with _sqlite3, _lzma and _zstd
  { slots: [3278, 3477], from: "PyInit__decimal", to: "PyInit_binascii" },
  { slots: [3612, 3909], from: "PyInit_pyexpat", to: "PyInit_unicodedata" }, // XML, East Asian codecs
  { slots: [4072, 5324], from: "PyInit_xxsubtype", to: "PyInit_atexit" }, // CPython's own tests
  { slots: [6623, 7650], from: "lzma_version_number", to: "emscripten_GetProcAddress" }, // xz, SQLite, zstd
];
const MODULES = /^(_hmac|_sqlite3|_lzma|_zstd|_decimal|pyexpat|_elementtree|_codecs_|_multibyte|_?xx|_test)/;
const TABLES = [
  [800_544, 1_391_264], // the East Asian codecs' maps
  [1_574_128, 2_020_448], // the names of Unicode's characters
  [2_828_064, 2_962_526], // iconv's maps
];
const LIST_OF_MODULES = 3_235_040; // PyImport_Inittab: it points to pairs of a name and a function
const PAGE = 65536;

function emptySlots(module) {
  const { name, table, data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
  // With no names in the file, a function is called by its number.
  const exported = (name) => Number(binaryen.getExportInfo(module.getExport(name)).value);
  module.addFunction("dropped", binaryen.none, binaryen.none, [], module.unreachable());
  for (const { slots, from, to } of CODE) {
    for (let index = slots[0] - 1; index < slots[1]; index++) {
      if (data[index] >= exported(from) && data[index] < exported(to)) data[index] = "dropped";
    }
  }
  module.removeElementSegment(name);
  module.addActiveElementSegment(table, name, data, module.i32.const(1));
}

/** So that importing one is an ImportError, which the standard library expects, and not a crash. */
function unlistModules(memory) {
  const list = memory.readUInt32LE(LIST_OF_MODULES);
  const kept = [];
  for (let entry = list, name; (name = memory.readUInt32LE(entry)); entry += 8) {
    const isDropped = MODULES.test(memory.toString("ascii", name, memory.indexOf(0, name)));
    if (!isDropped) kept.push(memory.subarray(entry, entry + 8));
  }
  Buffer.concat([...kept, Buffer.alloc(8)]).copy(memory, list);
}

function blankTables(module) {
  const { initial, max } = module.getMemoryInfo();
  const memory = Buffer.alloc(initial * PAGE);
  for (let index = 0; index < module.getNumDataSegments(); index++) {
    const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(index));
    memory.set(new Uint8Array(data), offset);
  }
  for (const [start, end] of TABLES) memory.fill(0, start, end);
  unlistModules(memory);
  const data = memory.subarray(0, memory.findLastIndex(Boolean) + 1);
  module.setMemory(initial, max, null, [{ name: "all", offset: module.i32.const(0), data }], false, false, "0");
  module.runPasses(["memory-packing"]); // which leaves out the runs of zeros
}

const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
if (createHash("sha256").update(wasm).digest("hex") !== BUILD) {
  throw new Error("This is another build of Pyodide, so the numbers in drop-modules.mjs do not suit it.");
}
const features = (await json(process.stdin)).features.reduce((all, name) => all | binaryen.Features[name], 0);
const module = binaryen.readBinary(wasm, features);
module.setFeatures(features);
emptySlots(module);
blankTables(module);
console.log(JSON.stringify({ wasm: Buffer.from(module.emitBinary()).toString("base64") }));
