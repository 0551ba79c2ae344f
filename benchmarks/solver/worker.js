// Runs trials.py on Pyodide. Each message is one trial; the reply adds the size of the heap.
import { loadPyodide } from "./pyodide.mjs";

const ready = (async () => {
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await (await fetch("sources.zip")).arrayBuffer(), "zip");
  return { pyodide, run: pyodide.pyimport("benchmarks.solver.trials").run };
})();

onmessage = async ({ data }) => {
  try {
    const { pyodide, run } = await ready;
    postMessage({ answers: run(data), heap: pyodide._module.HEAP8.length });
  } catch (error) {
    postMessage({ error: error.message });
  }
};
