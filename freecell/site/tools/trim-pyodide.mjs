// Reads {wasm, features}, and prints {wasm, glue}: Pyodide's two files without
// the parts that serve only C extensions.
//
// Pyodide exports every C symbol, and carries OpenGL, SDL and OpenAL, for any extension that may be
// loaded later. We load none. Unused, they still cost their download and, at each start, the time
// to wrap and link some 8,000 functions. Nothing that Python itself can reach is removed.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import binaryen from "binaryen";
import { minify } from "terser";

const read = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);
const request = await json(process.stdin);
const loader = read("pyodide.mjs", "utf8");

// The statements of Emscripten's glue that keep a name alive without using it.
const EXPORT_LIST = /var ([\w$,]+);(?=function assignWasmExports)/g;
const EXPORT = /(?<=[;{])([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?(?:;|(?=}))/g;
const RE_EXPORT = /(?<=[;{}])Module\["([\w$]+)"\]=\1(?:;|(?=}))/g;
const IMPORT_LIST = /(?<=var wasmImports=\{)[^}]+/g;
const SIGNATURE = /(?<=[;}])([\w$]+)\.sig="\w+";/g;

const namesIn = (code) => new Set(code.match(/[\w$]+/g));
const propertiesIn = (code) => new Set(code.match(/(?<=[."])[\w$]+/g));

/** Like `replace`, but a new Pyodide that is laid out differently fails the build. */
function edit(code, pattern, replacement) {
  if (!code.match(pattern)) throw new Error(`Pyodide's glue no longer has ${pattern}`);
  return code.replace(pattern, replacement);
}

function withoutUnusedExports(glue) {
  const bare = [EXPORT_LIST, EXPORT, RE_EXPORT].reduce((code, each) => edit(code, each, ""), glue);
  const [names, properties] = [namesIn(bare + loader), propertiesIn(bare + loader)];
  glue = edit(glue, EXPORT, (statement, name) => (names.has(name) ? statement : ""));
  return edit(glue, RE_EXPORT, (statement, name) => (properties.has(name) ? statement : ""));
}

function trimWasm(wasm, glue) {
  const features = request.features.reduce((all, name) => all | binaryen.Features[name], 0);
  const module = binaryen.readBinary(wasm, features);
  module.setFeatures(features);
  const used = namesIn(glue.replace(EXPORT_LIST, ""));
  for (const { name } of WebAssembly.Module.exports(new WebAssembly.Module(wasm))) {
    if (!used.has(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  if (!module.validate()) throw new Error("Pyodide needs a wasm feature that is not listed.");
  return module.emitBinary();
}

function withoutUnusedImports(glue, wasm) {
  const wanted = new Set(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map((i) => i.name));
  // Each entry is `name` or `name:function`.
  const entries = glue.match(IMPORT_LIST)[0].split(",");
  const kept = entries.filter((entry) => wanted.has(entry.split(":")[0])).join();
  const functions = namesIn(kept);
  glue = edit(glue, IMPORT_LIST, () => kept);
  return edit(glue, SIGNATURE, (statement, name) => (functions.has(name) ? statement : ""));
}

let glue = withoutUnusedExports(read("pyodide.asm.mjs", "utf8"));
const wasm = trimWasm(Buffer.from(request.wasm, "base64"), glue);
glue = withoutUnusedImports(glue, wasm);
// An extension's own JavaScript is run by a direct `eval`, which could name any variable.
glue = edit(glue, /\beval\(/g, "(0,eval)(");
const { code } = await minify(glue, { module: true, keep_classnames: true, compress: { passes: 2 } });
// In brackets, a function is compiled as it loads, on another thread, and not at its first call.
glue = edit(code, /^(async function ([\w$]+)\(.*)export default \2;$/s, "export default($1);");

console.log(JSON.stringify({ wasm: Buffer.from(wasm).toString("base64"), glue }));
