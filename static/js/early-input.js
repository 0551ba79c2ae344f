// Lets the player play from the first paint, and hands everything over when Python is ready.
const NEAR_MISSES = [[0, 0], [-4, 0], [4, 0], [0, -8]]; // as in browser/pointer.py
const ECHO_MS = 100;
const READING_MS = 3000;
const LULL_MS = 400; // long enough for a second tap, or for a glide
const LONGEST_WAIT_MS = 2500;

const listening = new AbortController();
const line = find("#early");
const view = new View((why) => say(why, READING_MS));
let table; // none, if the game needs Python
let wish = []; // the commands that wait for Python
let lastLift = -Infinity;
let busySince = null;
let timedSince = null;
let fading, ticking;

function listen(type, handle) {
  addEventListener(type, handle, { signal: listening.signal, passive: false });
}

function followAddress() {
  runClock(false);
  view.clear();
  table = tolerantly(() => openTable(linkToGame(tidied(location.hash)), view));
  if (table) table.onStep = afterStep;
  runClock();
  waitFor([]);
  requestAnimationFrame(() => setTimeout(letGlide));
}

/** This restyles every card, which would slow the first move if it were left until then. */
function letGlide() {
  if (!listening.signal.aborted) root.toggleAttribute("data-gliding", true);
}

function afterStep(step) {
  runClock();
  step.milliseconds = table.play.milliseconds;
  keepPlay(table.play);
  // The player has gone on, and would be startled by a menu that they asked for long ago.
  waitFor([]);
}

/** Credits the time that has passed, and goes on timing if the game calls for it. */
function runClock(goesOn = true) {
  clearTimeout(ticking);
  if (!table) return;
  const { play, game } = table;
  const now = Math.round(performance.now());
  play.milliseconds += now - (timedSince ?? now);
  timedSince = goesOn && game.isTimed && !document.hidden ? now : null;
  showStats({ clock: clockText(play.milliseconds) });
  if (timedSince !== null) ticking = setTimeout(runClock, 1000 - (play.milliseconds % 1000));
}

/** Shows one of the line's sentences, by its name; after `milliseconds`, the lasting one again. */
function say(name, milliseconds) {
  clearTimeout(fading);
  if (milliseconds) fading = setTimeout(() => say(lastingSentence()), milliseconds);
  if (line.dataset.says === name) return;
  line.dataset.says = name;
  line.textContent = line.dataset[name] ?? "";
}

function lastingSentence() {
  if (wish.length) return "wish";
  if (!table || table.game.position.isWon || isPageLink(tidied(location.hash))) return "loading";
  return settings.welcomed || table.game.canUndo || table.game.canRedo ? "" : "tip";
}

function waitFor(commands) {
  wish = commands;
  find("[data-waiting]")?.removeAttribute("data-waiting");
  find(`[data-command="${wish[0]}"]`)?.setAttribute("data-waiting", "");
  say(lastingSentence());
}

function run(name) {
  const isPile = PILE_KEYS.includes(name);
  const isReading = wish.at(-1) === "read";
  if (isReading || name === "cancel") waitFor([]);
  if (isPile && isReading) return waitFor(["read", name]);
  if (table?.run(name) || isPile || name === "cancel") return;
  if (!find(`[data-command="${name}"][aria-disabled]`)) waitFor([name]);
}

function spotAt(x, y) {
  const element = document.elementFromPoint(x, y)?.closest(SPOTS);
  return element ? spotOf(element) : "";
}

const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

listen("pointerdown", (event) => {
  // Not the event's target, which Chromium moves to any button near the finger.
  const { x, y } = pointOf(event);
  if (event.button !== 0 || !document.elementFromPoint(x, y)?.closest("#table")) return;
  const spot = NEAR_MISSES.reduce((found, [across, down]) => found || spotAt(x + across, y + down), "");
  table?.gestures.down(event.pointerId, spot, { x, y });
});
listen("pointermove", (event) => table?.gestures.move(event.pointerId, pointOf(event)));
listen("pointerup", (event) => {
  if (!table?.gestures.presses.has(event.pointerId)) return;
  lastLift = event.timeStamp;
  table.gestures.up(event.pointerId, pointOf(event), event.timeStamp / 1000, event.pointerType === "mouse");
});
listen("pointercancel", (event) => table?.gestures.cancel(event.pointerId));
listen("blur", () => table?.gestures.cancelDrag());
listen("resize", () => {
  table?.gestures.cancelDrag();
  root.removeAttribute("data-gliding");
});
// No zoom after two taps, and no late click on a button nearby.
listen("touchend", (event) => {
  const isOurs = Math.abs(event.timeStamp - lastLift) < 1 || event.target.closest("#table");
  if (isOurs && event.cancelable) event.preventDefault();
});
listen("contextmenu", (event) => event.target.closest("#table") && event.preventDefault());
listen("click", (event) => {
  const { command, slot } = event.target.closest("[data-command], [data-slot]")?.dataset ?? {};
  if (command) run(command);
  // Enter and a screen reader press a slot with a click alone.
  else if (slot && event.timeStamp - lastLift > ECHO_MS) table?.run(slot);
});
listen("keydown", (event) => {
  const name = !event.altKey && commandFor(event, settings);
  if (!name) return;
  event.preventDefault();
  run(name);
});
listen("hashchange", followAddress);
listen("visibilitychange", () => {
  runClock();
  if (table?.play.steps.length) keepPlay(table.play);
});

/**
 * Resolves once waiting input has been heard and the table is at rest. Each step of Python's start
 * freezes the page for a moment, so it awaits this. A table that never rests is not waited for.
 */
async function lull() {
  // Not a timer, which a hidden tab would hold back for a second.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => ((port1.onmessage = resume), port2.postMessage(null)));
  port1.close();
  while (!wish.length && (table?.gestures.presses.size || performance.now() - lastLift < LULL_MS)) {
    busySince ??= performance.now();
    if (performance.now() - busySince > LONGEST_WAIT_MS) return;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  busySince = null;
}

window.freecellEarly = {
  installPrompt: null,
  lull,

  /** Stops, and returns what app/input/handover.py reads. */
  handOver() {
    listening.abort();
    runClock(false);
    const handed = JSON.stringify({ plays, unfinished: table?.unfinished ?? null, wish });
    waitFor([]);
    say("");
    view.clear();
    setTimeout(() => root.toggleAttribute("data-every-court", true));
    return handed;
  },

  /** Python has the moves now. */
  forget: () => playKeys.forEach((key) => delete store[key]),
};

// The browser offers this once, usually before Python is there to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  freecellEarly.installPrompt = event;
});

followAddress();
