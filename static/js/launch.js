// What surrounds a start, on either runtime: saying why it failed, or storing the game once it runs.
import { DownloadError } from "./download.js";
import "./durable.js";
import { repairRelease, storeRelease } from "./offline.js";
import { siteURL } from "./site.js";

const html = document.documentElement;

// The page itself has only the symbols and styles that the first paint shows.
document.getElementById("sprite").insertAdjacentHTML("beforeend", BUILD.symbols);
const styles = new CSSStyleSheet();
styles.replaceSync(BUILD.styles);
document.adoptedStyleSheets = [styles];

/** Has gate.js tell the player. */
export function fail(reason) {
  document.dispatchEvent(new CustomEvent("freecell:failure", { detail: reason }));
}

/** Resolves once PyScript has run the page's Python, and that has taken over. */
export async function gameRuns() {
  await new Promise((resolve) => addEventListener("py:done", resolve, { once: true }));
  // PyScript logs an exception in the script, and then reports it done like any other.
  if (!html.hasAttribute("data-ready")) throw new Error("The game did not start.");
}

/** Follows a start to its end. Resolves to whether the game runs and every file is stored. */
export async function follow(start) {
  const stored = start.then(storeRelease, recover).catch((error) => {
    console.warn("The next visit may need the network:", error);
    return false;
  });
  // Python waits for this before it starts a worker, which then finds its files on the device.
  window.freecellStored = stored;
  return html.toggleAttribute("data-offline-ready", await stored);
}

async function recover(error) {
  console.error(error);
  fail(error instanceof DownloadError ? "download" : "python");
  await repairRelease();
  return false;
}

let onlineTries = 0;

/** For Python: calls `then(script, relays)`, or `then()` if they cannot be fetched. */
window.freecellOnline = (then) => {
  // A browser remembers that a module failed, so each retry needs an address of its own.
  import(siteURL(BUILD.files.online) + (onlineTries++ ? `?${onlineTries}` : ""))
    .then(async (script) => [script, await script.start()])
    .then((loaded) => then(...loaded), () => then());
};
