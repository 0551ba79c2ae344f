// Reads {entries, target}; prints each of those static/js modules as one minified file.
import { json } from "node:stream/consumers";
import { build } from "esbuild";

const { entries, target } = await json(process.stdin);

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [`static/js/${entry}`],
    inject: entry === "interpreter.js" ? ["static/js/supplies.js"] : [],
    external: ["node:*", "ws"], // Pyodide imports these only under node
    bundle: true,
    minify: true,
    format: entry === "service-worker.js" ? "iife" : "esm",
    target,
    write: false,
  });
  return [entry, outputFiles[0].text];
}

console.log(JSON.stringify(Object.fromEntries(await Promise.all(entries.map(bundle)))));
