// Prints Adrian Kennard's cards as one JSON object of SVG texts. They are published only as
// React components, which call nothing but createElement, so a stand-in for it renders them.
import { readFileSync } from "node:fs";

const CAMEL_CASE = new Set(["viewBox", "preserveAspectRatio"]);

function attribute([name, value]) {
  if (name === "xlinkHref") return ` href="${value}"`;
  if (value === undefined || ["className", "xmlnsXlink"].includes(name)) return "";
  const spelled = CAMEL_CASE.has(name) ? name : name.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
  return ` ${spelled}="${value}"`;
}

globalThis._extends = Object.assign;
globalThis.React = {
  createElement: (tag, props, ...children) =>
    `<${tag}${Object.entries(props ?? {}).map(attribute).join("")}>${children.join("")}</${tag}>`,
};

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const unlinked = Buffer.from(source.replace(/^import .*$/gm, "")).toString("base64");
const components = await import(`data:text/javascript;base64,${unlinked}`);
const cards = Object.entries(components).map(([name, draw]) => [name, draw({})]);
console.log(JSON.stringify(Object.fromEntries(cards)));
