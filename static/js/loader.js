// Starts Python and PyScript side by side; then, once the game is running, prepares the next visit.
import { firstCatalogue } from "./catalogues.js";
import { Downloads } from "./download.js";
import { fail, follow, gameRuns } from "./launch.js";
import { keep } from "./offline.js";
import { gatherParts } from "./parts.js";
import { siteURL } from "./site.js";
import { discardSnapshot, readSnapshot, storeSnapshot } from "./snapshot.js";

const html = document.documentElement;
const bars = document.querySelectorAll("#progress, #early");
const failure = document.getElementById("failure");

function showStall(stalled) {
  if (stalled) fail("stalled");
  else if (failure.dataset.reason === "stalled") failure.hidden = true;
}

/** Passes a value on once no finger is in the middle of a move. */
const inALull = (value) => freecellEarly.lull().then(() => value);

/** Resolves to whether Python came from a snapshot. */
async function startGame() {
  const downloads = new Downloads({
    size: BUILD.downloadSize,
    onResponse: keep,
    onProgress: (share) => bars.forEach((bar) => bar.style.setProperty("--progress", share.toFixed(2))),
    onStall: showStall,
  });
  const [parts, snapshot] = [gatherParts(downloads.file), readSnapshot(BUILD.files).then(inALull)];
  const steps = Promise.all([
    downloads.module(BUILD.files.interpreter).then(inALull).then(({ start }) => {
      const python = start(parts, snapshot);
      // Only now, or PyScript could ask for Python first and have its parts fetched again.
      return firstCatalogue.then(() => downloads.module(BUILD.files.pyscript)).then(() => python);
    }),
    downloads.module(BUILD.files.glue),
    gameRuns(),
  ]);
  const [{ restored }] = await downloads.guard(steps);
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
  if (!restored) await makeSnapshot();
  html.toggleAttribute("data-snapshot-ready", true);
}

const started = startGame();
started.catch(discardSnapshot);
follow(started)
  .then((stored) => stored && started.then(prepareNextVisit))
  .catch((error) => console.warn("The next visit may start slowly:", error));
