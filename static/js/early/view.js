// Shows early play with the attributes and timing of browser/board_view.py, so that CSS does the rest.
const PAUSE_MS = 55; // between one card that goes home and the next,
const CASCADE_MS = 1300; // unless they would take longer than this in all
const LEAST_SPAN = 4;
const SHAKE = ["0", "-4px", "4px", "-2px", "0"];

const root = document.documentElement;
const find = (selector) => document.querySelector(selector);
const spotOf = ({ dataset: { card, slot, suit = "" } }) => card ?? slot + suit;
const SPOTS = "[data-card], [data-slot]";
const elements = {}; // by spot
for (const element of document.querySelectorAll(SPOTS)) elements[spotOf(element)] = element;
const codesOf = (cards) => cards.map((card) => DECK[card]);
const faceOf = (card) => elements[DECK[card]].firstChild;

/** Seats cards as `seats` does in ui/view.py. `styleAt(place)` gives a card's layer, and any wait. */
function layPile(slot, codes, inRuns, styleAt) {
  const span = Math.max(codes.length - (codes.length % 2), LEAST_SPAN);
  const last = slot[0] === HOME ? 0 : Math.max(0, codes.length - 1);
  elements[slot].style.cssText = `--last:${last};--span:${span}`;
  codes.forEach((code, place) => {
    const card = elements[code];
    card.dataset.pile = card.dataset.at = slot[0];
    if (place < last) card.dataset.covered = inRuns.includes(code) ? "run" : "stuck";
    else delete card.dataset.covered;
    card.style.cssText = `--place:${Math.min(place, last)};--span:${span};${styleAt(place)}`;
  });
  elements[codes.at(-1)]?.toggleAttribute("data-seen", true);
}

function showStats(stats) {
  for (const [name, text] of Object.entries(stats)) {
    find(`[data-stat="${name}"]`).textContent = text;
    if (name === "home" || name === "opponent") find("#race").style.setProperty(`--${name}`, text);
  }
}

function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

class View {
  #piles = {};
  #marks = [];
  #carried = [];
  #layers = new Map();
  #topLayer = 0;

  /** `onRefusal(why)` is given the name of a sentence. */
  constructor(onRefusal) {
    this.onRefusal = onRefusal;
  }

  draw(game, travellers = []) {
    const { piles } = game.position;
    const followers = travellers.filter((card, turn) => turn && piles[HOME + DECK[card][1]].includes(card));
    const pause = Math.min(PAUSE_MS, CASCADE_MS / travellers.length);
    const waits = new Map(followers.map((card, turn) => [card, (turn + 1) * pause]));
    const styleOf = (card) => `--layer:${this.#layers.get(card)};--wait:${waits.get(card) ?? 0}ms`;
    root.toggleAttribute("data-gliding", travellers.length > 0);
    this.#raise(travellers.length ? travellers : Object.values(piles).flat());
    for (const [slot, pile] of Object.entries(piles)) {
      if (pile === this.#piles[slot]) continue;
      layPile(slot, codesOf(pile), codesOf(game.position.run(slot)), (place) => styleOf(pile[place]));
    }
    this.#piles = piles;
    showStats(game.stats);
    for (const [name, isUsable] of [["undo", game.canUndo], ["redo", game.canRedo]]) {
      const button = find(`[data-command="${name}"]`);
      if (isUsable) button.removeAttribute("aria-disabled");
      else button.setAttribute("aria-disabled", "true");
    }
  }

  mark(marks) {
    for (const [spot, attribute] of this.#marks) elements[spot].removeAttribute(attribute);
    for (const [spot, attribute, value] of marks) elements[spot].setAttribute(attribute, value);
    this.#marks = marks;
  }

  refuse(cards, why) {
    this.onRefusal(why);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const card of cards) faceOf(card).animate({ translate: SHAKE }, 240);
  }

  /** Holds cards this far from their places, and lets go of any others. */
  carry(cards, across, down) {
    if (cards[0] !== this.#carried[0]) {
      for (const card of this.#carried) faceOf(card).style.translate = "";
      // They stay on top while they glide back, too.
      this.#raise(cards);
      for (const card of cards) elements[DECK[card]].style.setProperty("--layer", this.#layers.get(card));
      root.toggleAttribute("data-gliding", true);
      this.#carried = cards;
    }
    for (const card of cards) faceOf(card).style.translate = `${across}px ${down}px`;
  }

  /** Takes away every mark, and lets cards jump to wherever they are laid next. */
  clear() {
    this.mark([]);
    this.carry([], 0, 0);
    root.removeAttribute("data-gliding");
  }

  slotBoxes(slots) {
    return Object.fromEntries(slots.map((slot) => [slot, elements[slot].getBoundingClientRect().toJSON()]));
  }

  cardCorner(card) {
    const { x, y } = elements[DECK[card]].getBoundingClientRect();
    return { x, y };
  }

  #raise(cards) {
    for (const card of cards) this.#layers.set(card, ++this.#topLayer);
  }
}
