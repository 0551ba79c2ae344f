// Calls a Python function inside the pinned Pyodide, whose bytecode no other Python can write.
// Reads {source, call, arguments}; prints the result as JSON.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide, version } from "pyodide";

// Tracebacks keep their line numbers but lose their columns, which take a sixth of the space.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const snapshot = `build/pyodide-${version}.snapshot`;

// Restoring takes a fraction of the time of starting, and this runs on each change to the game.
if (!existsSync(snapshot)) {
  const fresh = await loadPyodide({ env, _makeSnapshot: true });
  mkdirSync("build", { recursive: true });
  writeFileSync(`${snapshot}.${process.pid}`, fresh.makeMemorySnapshot());
  renameSync(`${snapshot}.${process.pid}`, snapshot);
}
const pyodide = await loadPyodide({ env, _loadSnapshot: readFileSync(snapshot) });

const request = await json(process.stdin);
pyodide.runPython(request.source);
try {
  const values = request.arguments.map((value) => pyodide.toPy(value));
  const result = pyodide.globals.get(request.call)(...values);
  console.log(JSON.stringify(result.toJs({ dict_converter: Object.fromEntries })));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
