// Reads {code, loader, target}; prints {code}, minified.
import { json } from "node:stream/consumers";
import { transform } from "esbuild";

const { code, ...options } = await json(process.stdin);
const result = await transform(code, { ...options, minify: true, charset: "utf8" });
console.log(JSON.stringify({ code: result.code.trim() }));
