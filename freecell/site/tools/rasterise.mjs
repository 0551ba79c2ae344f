// Reads {name: {svg, width}}; prints {name: PNG in base 64}.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

const pictures = Object.entries(await json(process.stdin)).map(([name, { svg, width }]) => {
  const png = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
  return [name, Buffer.from(png).toString("base64")];
});
console.log(JSON.stringify(Object.fromEntries(pictures)));
