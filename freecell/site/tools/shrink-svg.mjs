// Reads {name: svg}; prints each without what it does not draw, and with whole coordinates.
// The courts are drawn 1,300 units wide, so a unit is far less than a pixel.
import { json } from "node:stream/consumers";
import { optimize } from "svgo";

const plugins = [
  "cleanupIds",
  "removeUselessDefs",
  { name: "convertPathData", params: { floatPrecision: 0, applyTransforms: false, makeArcs: false } },
];
const pictures = Object.entries(await json(process.stdin));
const shrunk = pictures.map(([name, svg]) => [name, optimize(svg, { plugins }).data]);
console.log(JSON.stringify(Object.fromEntries(shrunk)));
