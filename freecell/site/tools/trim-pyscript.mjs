// Reads {target}; prints PyScript as one file, `core.js`, and its Python package by file name.
//
// It is bundled from PyScript's own source, less three things that would cost time at each start.
import { json } from "node:stream/consumers";
import { build } from "esbuild";
import python from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const STAND_INS = [
  // Editors, terminals and the like, each of which is fetched whether it is used or not.
  [/^\.\/plugins\.js$/, "export default {};"],
  // The Python package as text, to be written out, compiled and imported. Ours is compiled already.
  [/^\.\/stdlib\.js$/, 'export const stdlib = "", optional = "";'],
  // A database of installed packages. We install none, and a browser may refuse to open it.
  [/idb-map\/sync$/, "export default class { sync() {} close() {} }"],
];

const trim = {
  name: "trim",
  setup(bundler) {
    for (const [filter, contents] of STAND_INS) {
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "stand-in" }));
      bundler.onLoad({ filter, namespace: "stand-in" }, () => ({ contents }));
    }
    // What PyScript imports lazily serves features that the game does not use.
    bundler.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
  },
};

const { target } = await json(process.stdin);
const { outputFiles } = await build({
  stdin: { contents: 'import "./node_modules/@pyscript/core/src/core.js";', resolveDir: "." },
  plugins: [trim],
  bundle: true,
  minify: true,
  format: "esm",
  target,
  write: false,
});
console.log(JSON.stringify({ ...python.pyscript, "core.js": outputFiles[0].text }));
