// Starts Python and PyScript side by side; then, once the game is running, prepares the next visit.
import { DownloadError, Downloads } from "./download.js";
import { keep, repairRelease, storeRelease } from "./offline.js";
import { gatherParts } from "./parts.js";
import { siteURL } from "./site.js";
import { discardSnapshot, readSnapshot, storeSnapshot } from "./snapshot.js";

const html = document.documentElement;
const progress = document.getElementById("progress");
const failure = document.getElementById("failure");

/** Has gate.js tell the player. */
function fail(reason) {
  document.dispatchEvent(new CustomEvent("freecell:failure", { detail: reason }));
}

function showStall(stalled) {
  if (stalled) fail("stalled");
  else if (failure.dataset.reason === "stalled") failure.hidden = true;
}

/** Resolves to whether Python came from a snapshot. */
async function startGame() {
  const downloads = new Downloads({
    size: BUILD.downloadSize,
    onResponse: keep,
    onProgress: (share) => progress.style.setProperty("--progress", share.toFixed(2)),
    onStall: showStall,
  });
  const [parts, snapshot] = [gatherParts(downloads.file), readSnapshot(BUILD.files)];
  const steps = Promise.all([
    downloads.module(BUILD.files.interpreter).then(({ start }) => {
      const python = start(parts, snapshot);
      // Only now, or PyScript could ask for Python first and have its parts fetched again.
      return downloads.module(BUILD.files.pyscript).then(() => python);
    }),
    downloads.module(BUILD.files.glue),
    new Promise((resolve) => addEventListener("py:done", resolve, { once: true })),
  ]);
  const [{ restored }] = await downloads.guard(steps);
  // PyScript logs an exception in the script, and then reports it done like any other.
  if (!html.hasAttribute("data-ready")) throw new Error("The game did not start.");
  html.dataset.start = restored ? "snapshot" : "plain";
  return restored;
}

async function makeSnapshot() {
  await new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve));
  const worker = new Worker(siteURL(BUILD.files.snapshotWorker), { type: "module" });
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  }).finally(() => worker.terminate());
  if (data.error) throw new Error(data.error);
  // Stored from here because WebKit can lose what a worker stores just before it ends.
  await storeSnapshot(data.snapshot);
}

async function prepareNextVisit(restored) {
  if (!(await stored)) return;
  html.toggleAttribute("data-offline-ready", true);
  if (!restored) await makeSnapshot();
  html.toggleAttribute("data-snapshot-ready", true);
}

async function recover(error) {
  console.error(error);
  fail(error instanceof DownloadError ? "download" : "python");
  await Promise.all([discardSnapshot(), repairRelease()]);
}

let onlineTries = 0;

/** For Python: calls `then(script, relays)`, or `then()` if they cannot be fetched. */
window.freecellOnline = (then) => {
  // A browser remembers that a module failed, so each retry needs an address of its own.
  import(siteURL(BUILD.files.online) + (onlineTries++ ? `?${onlineTries}` : ""))
    .then(async (script) => [script, await script.start()])
    .then((loaded) => then(...loaded), () => then());
};

const started = startGame();
const stored = started.then(storeRelease);
// Python waits for this before it starts a worker, which then finds its files on the device.
window.freecellStored = stored.catch(() => false);
started
  .then(prepareNextVisit, recover)
  .catch((error) => console.warn("The next visit may need the network, or start slowly:", error));
