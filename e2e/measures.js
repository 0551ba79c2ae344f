// Measures the page as a player would judge it. `screens.py` loads this, and calls it.
{
  const root = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const shows = (element) => element?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const inside = (a, b) =>
    a.left >= b.left - 0.5 && a.right <= b.right + 0.5 && a.top >= b.top - 0.5 && a.bottom <= b.bottom + 0.5;
  const cardBoxes = () => all("[data-card]").map(boxOf).map(({ x, y, width, height }) => [x, y, width, height]);
  // The page folds its words between layout and paint, so that is done by the frame's end.
  // Not requestAnimationFrame, which is only a timer once a test has set the page's clock.
  const frameEnds = () =>
    new Promise((resume) => {
      new ResizeObserver((_, observer) => (observer.disconnect(), setTimeout(resume))).observe(root);
    });

  let usualPrint;

  function setText(isEnlarged) {
    if (isEnlarged && !usualPrint) {
      usualPrint = root.dataset.print;
      root.dataset.print = "large";
      // What a browser's own setting does: it changes what the styles' 100% stands for.
      root.style.fontSize = "calc(200% * var(--print) * var(--screen, 1))";
    } else if (!isEnlarged && usualPrint) {
      [root.dataset.print, root.style.fontSize, usualPrint] = [usualPrint, "", undefined];
    }
  }

  async function enlarge(isEnlarged) {
    setText(isEnlarged);
    await frameEnds();
  }

  /** Laying out the cards behind a dialog, at each size, would take longer than the dialog. */
  function hideTableBehindDialog(isHidden) {
    const isBehind = isHidden && document.querySelector("dialog[open]");
    document.querySelector("main").style.contentVisibility = isBehind ? "hidden" : "";
  }

  /** Words that spill out of their button, off the screen, or out of anything but a scroller's ends. */
  function wordsCutOff() {
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const spills = (holder) => {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const [words, room] = [range.getBoundingClientRect(), boxOf(holder)];
      const [line] = range.getClientRects();
      const wide = Math.max(room.left - words.left, words.right - room.right) > 1;
      const tall = Math.max(room.top - words.top, words.bottom - room.bottom) > line.height / 4;
      // The tray could scroll, but what is in it should have been folded to fit.
      if (overflowY === "auto" && holder.id !== "tray") return wide;
      if (holder.matches(".notice[data-fold] p")) return !shows(holder.parentElement.querySelector(".more"));
      if ((overflowX !== "visible" || holder.matches("button")) && (wide || tall)) return true;
      return holder !== document.body && spills(holder.parentElement);
    };
    const isBroken = (text) =>
      (/^[\d:]+$/.test(text.data) || (text.parentElement.closest("#toolbar") && !text.data.includes(" "))) &&
      new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    const found = [];
    for (let text; (text = walker.nextNode()); ) {
      const holder = text.parentElement;
      if (!text.data.trim() || !shows(holder) || holder.closest(".unseen")) continue;
      range.selectNode(text);
      if (range.getClientRects().length && (spills(holder) || isBroken(text))) found.push(text.data);
    }
    return found;
  }

  function cardFaults() {
    const [main, tray] = [...all("main"), ...all("#tray")];
    const frame = all("#stats dl, #toolbar, #viewer").filter(shows).map(boxOf);
    const messages = all(".notice, #panel").filter(shows).map(boxOf);
    const faults = [];
    if (all(".notice").length > 1) faults.push("two messages show");
    if (!messages.every((box) => inside(box, boxOf(tray)))) faults.push("a message overflows its place");
    const words = [...frame, ...messages, ...all("#game-line, #race").filter(shows).map(boxOf)];
    for (const card of all("[data-card]")) {
      const [box, face, rank] = [card, card.firstChild, card.querySelector(".rank")].map(boxOf);
      const name = card.dataset.card;
      if (box.height < 11.99 || rank.height < 9.5) faults.push(`${name} shows ${box.height} px`);
      if (!inside(rank, box) || !inside(face, boxOf(main))) faults.push(`${name} is cut`);
      if (words.some((other) => meet(other, face))) faults.push(`${name} is covered`);
    }
    return faults;
  }

  function movesWithoutWords() {
    const [before, words] = [cardBoxes(), all("#tray > *, #viewer > *")];
    for (const { style } of words) style.display = "none";
    const after = cardBoxes();
    for (const { style } of words) style.display = "";
    return String(before) !== String(after);
  }

  /** Returns the faults, and the cards' boxes under a name for all that may rightly decide them. */
  async function survey(width, isEnlarged) {
    while (innerWidth !== width) await frameEnds();
    const sheet = document.querySelector("dialog[open] .sheet-body");
    setText(isEnlarged);
    if (!sheet) await frameEnds();
    const faults = wordsCutOff().map((words) => `cut off: ${words}`);
    if (sheet?.scrollWidth > sheet?.clientWidth) faults.push("the dialog scrolls sideways");
    if (sheet) return [faults, null];
    faults.push(...cardFaults());
    if (movesWithoutWords()) faults.push("the words move the cards");
    const { mode, race, guides, watching } = root.dataset;
    const seats = all("[data-card]").map(({ dataset, style }) => dataset.pile + style.getPropertyValue("--place"));
    const isReview = Boolean(document.querySelector("#viewer .plot"));
    return [faults, [String([mode, race, guides, watching, isReview, seats]), String(cardBoxes())]];
  }

  window.measures = { enlarge, hideTableBehindDialog, survey, wordsCutOff };
}
