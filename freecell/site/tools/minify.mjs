// Reads {code, loader, target}; prints {code}, minified.
import { readFileSync } from "node:fs";
import { transform } from "esbuild";

const { code, ...options } = JSON.parse(readFileSync(0, "utf8"));
const result = await transform(code, { ...options, minify: true, charset: "utf8" });
console.log(JSON.stringify({ code: result.code.trim() }));
