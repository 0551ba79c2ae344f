// Runs before the game's page, beside the site's probe. It listens to the worker, and times presses.
window.coach = (() => {
  const messages = []; // pickles, which the benchmark reads
  const note = (data) => typeof data === "string" && data[0] === "\x80" && messages.push(data);
  window.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => note(data));
    }

    postMessage(data, ...details) {
      note(data);
      super.postMessage(data, ...details);
    }
  };

  let pressedAt;
  for (const kind of ["click", "keydown"]) {
    addEventListener(kind, ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  }

  const find = (selector, text) =>
    [...document.querySelectorAll(selector)].find(
      (each) => each.checkVisibility() && `${each.ariaLabel} ${each.textContent}`.includes(text),
    );

  /** Resolves with the seconds from the last press to the frame that shows something. */
  async function secondsUntil(selector, text, patience) {
    const deadline = performance.now() + 1000 * patience;
    while (!find(selector, text)) {
      if (performance.now() > deadline) return Infinity;
      await new Promise((resume) => setTimeout(resume, 10));
    }
    return ((await probe.frame()) - pressedAt) / 1000;
  }

  return {
    takeMessages: () => messages.splice(0),
    secondsUntil,
    async press(name) {
      if ((await secondsUntil("button", name, 10)) === Infinity) throw new Error(`No ${name}`);
      find("button", name).click();
    },
  };
})();
