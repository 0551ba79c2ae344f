// Runs before each page that the benchmark opens. Every time is taken here, inside the page.
window.probe = (() => {
  const PATIENCE_MS = 60_000;
  const reached = {};
  const waiting = [];
  new MutationObserver((changes) => {
    for (const { attributeName } of changes) reached[attributeName.slice(5)] ??= performance.now();
    reached.cards ??= reached.painted && document.querySelectorAll("[data-pile]").length;
    waiting.splice(0).forEach((resume) => resume());
  }).observe(document, {
    subtree: true,
    attributeFilter: ["data-painted", "data-ready", "data-snapshot-ready"],
  });

  /** Resolves once the next frame has been styled, laid out and painted. */
  const frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      }),
    );

  /** Presses each key, and returns how long the game took over them all. */
  function type(keys) {
    const start = performance.now();
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    return performance.now() - start;
  }

  let lastTap, lastTapWasEarly;
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

  function onLift({ timeStamp }) {
    lastTap = frame().then((shown) => shown - timeStamp);
    lastTapWasEarly = !(reached.ready < timeStamp);
  }
  addEventListener("pointerup", onLift, { capture: true });

  return {
    frame,
    type,
    async reaches(state) {
      const deadline = performance.now() + PATIENCE_MS;
      while (!reached[state]) {
        if (performance.now() >= deadline) throw new Error(`The page never got data-${state}.`);
        await new Promise((resume) => (waiting.push(resume), setTimeout(resume, PATIENCE_MS)));
      }
      return reached;
    },
    firstPaint: () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) => {
          for (const { startTime } of list.getEntriesByName("first-contentful-paint")) resolve(startTime);
        }).observe({ type: "paint", buffered: true }),
      ),
    /** The longest task from the cards' first frame until Python is in control, if over 50 ms. */
    async longestTaskOfStart() {
      const { painted, ready } = await probe.reaches("ready");
      await new Promise((resume) => setTimeout(resume, 200)); // a task is reported some time after it
      const during = longTasks.filter(({ startTime }) => startTime >= painted && startTime < ready);
      return Math.max(0, ...during.map(({ duration }) => duration));
    },
    lastTap: () => lastTap,
    lastTapWasEarly: () => lastTapWasEarly,
    takeLongTasks: () => longTasks.splice(0).map(({ duration }) => duration),
    async timeMoves(moves) {
      const times = [];
      for (const move of moves) {
        times.push(type(move));
        await frame();
      }
      return times;
    },
  };
})();
