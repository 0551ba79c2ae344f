// Starts Python and PyScript side by side; then, once the game is running, prepares the next visit.
import { firstCatalogue } from "./catalogues.js";
import { Downloads } from "./download.js";
import { fail, follow, gameRuns } from "./launch.js";
import { keep } from "./offline.js";
import { gatherParts } from "./parts.js";
import { siteURL } from "./site.js";
import { discardSnapshot, readSnapshot, storeSnapshot } from "./snapshot.js";

// Each is a step of its own. With the snapshot, only the last few are left to do.
const IMPORTS = [
  "freecell.engine.game",
  "freecell.player.profile",
  "freecell.app.session.session",
  "freecell.app.shell.shell",
  "freecell.app.main",
  "freecell.browser.board_view",
  "freecell.browser.page",
  "freecell.browser.main",
];

const html = document.documentElement;
const bars = document.querySelectorAll("#progress, #early");
const failure = document.getElementById("failure");
const pause = freecellEarly.lull;

function showStall(stalled) {
  if (stalled) fail("stalled");
  else if (failure.dataset.reason === "stalled") failure.hidden = true;
}

/** Resolves to whether Python came from a snapshot. */
async function startGame() {
  const downloads = new Downloads({
    size: BUILD.downloadSize,
    onResponse: keep,
    onProgress: (share) => bars.forEach((bar) => bar.style.setProperty("--progress", share.toFixed(2))),
    onStall: showStall,
    pause,
  });
  const [parts, snapshot] = [gatherParts(pause, downloads), readSnapshot(pause)];
  const steps = Promise.all([
    downloads.module(BUILD.files.interpreter).then(async ({ start }) => {
      const python = start({ pause, parts, snapshot, modules: IMPORTS });
      // Only now, or PyScript could ask for Python first and have its parts fetched again.
      return firstCatalogue.then(() => downloads.module(BUILD.files.pyscript)).then(() => python);
    }),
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
