// Reads {target}; prints PyScript as one file, `core.js`, and its Python package by file name.
//
// It is bundled from PyScript's own source, less the parts that would only slow or break a start.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import python from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const STAND_INS = [
  // Editors, terminals and the like, each of which is fetched whether it is used or not.
  [/^\.\/plugins\.js$/, "export default {};"],
  // The Python package as text, to be written out, compiled and imported. Ours is compiled already.
  [/^\.\/stdlib\.js$/, 'export const stdlib = "", optional = "";'],
  // Databases of packages and folders. We keep none, and a browser may refuse to open them.
  [/idb-map(\/sync)?$/, "export default class { sync() {} close() {} }"],
];

const WORKER = "node_modules/polyscript/esm/worker";
const WORKER_CODE = /'\/\*@\*\/'\+".*"\.replace\(re,place\)/;

const { target } = await json(process.stdin);

function trim(bundler) {
  for (const [filter, contents] of STAND_INS) {
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "stand-in" }));
    bundler.onLoad({ filter, namespace: "stand-in" }, () => ({ contents }));
  }
  // What PyScript imports lazily serves features that the game does not use.
  bundler.onResolve({ filter: /./ }, ({ kind }) =>
    kind === "dynamic-import" ? { external: true } : undefined,
  );
  // The worker's code is published already bundled, in a string, so it is bundled again.
  bundler.onLoad({ filter: /worker.xworker\.js$/ }, async () => {
    const published = readFileSync(`${WORKER}/xworker.js`, "utf8");
    if (!WORKER_CODE.test(published)) throw new Error("PyScript's worker has moved.");
    const code = JSON.stringify(await bundle(`import "./${WORKER}/_template.js";`));
    return { contents: published.replace(WORKER_CODE, () => code) };
  });
}

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    plugins: [{ name: "trim", setup: trim }],
    // It serves only a way of calling the page that we do not use, and Firefox may refuse it.
    banner: { js: "class BroadcastChannel { addEventListener() {} }" },
    bundle: true,
    minify: true,
    format: "esm",
    target,
    write: false,
  });
  return outputFiles[0].text;
}

// That hook serves `pyscript.fs`, and reaches the worker through eval, which the page forbids.
const core = await bundle(`
  import { hooks } from "./node_modules/@pyscript/core/src/core.js";
  hooks.worker.onBeforeRunAsync.clear();
`);
console.log(JSON.stringify({ ...python.pyscript, "core.js": core }));
