// Chooses the game that the address opens, and paints it before Python has started.
const PLAYS_KEY = "freecell.early.";

const store = tolerantly(() => localStorage) ?? {};
const settings = storedSettings(store);
const picture = tolerantly(() => JSON.parse(store["freecell.picture"]));
// The moves that Python has yet to store, by game, from this visit or an earlier one.
const playKeys = new Set(Object.keys(store).filter((key) => key.startsWith(PLAYS_KEY)));
const plays = [...playKeys].flatMap((key) => tolerantly(() => JSON.parse(store[key])) ?? []).sort((one, other) => one.at - other.at);
const firstDeal = DEALS.first[crypto.getRandomValues(new Uint32Array(1))[0] % DEALS.first.length];

// Not worked out until it is needed, since the first look at the time zone is slow.
const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);

function paint({ piles = {}, inRuns = DECK, stats = {}, table = {}, usable = [] }) {
  for (const [slot, codes] of Object.entries(piles)) layPile(slot, codes, inRuns, (place) => `--layer:${place + 1}`);
  showStats(stats);
  for (const name of usable) find(`[data-command="${name}"]`).removeAttribute("aria-disabled");
  Object.assign(root.dataset, table);
}

/** With no link, or one to a page, the table keeps the game that was last played. */
function linkToGame(link) {
  if (link && !isPageLink(link)) return link;
  const onTable = linkToTable(store);
  if (!onTable) root.dataset.firstDeal = firstDeal;
  return plays.at(-1)?.link ?? onTable ?? `deal=${firstDeal}`;
}

/** Paints the game that a link opens, and returns its table if it can be played without Python. */
function openTable(link, view) {
  const save = saveFor(link, store, today);
  root.removeAttribute("data-won");
  // Python leaves a picture of a game that cannot be played here: a duel, or one that is won.
  if (save.id && picture?.id === save.id) tolerantly(() => paint(picture));
  if (!RULES.modes.includes(save.mode) || "won" in root.dataset) return undefined;
  const play = plays.find((each) => each.save.line === save.line && subjectOf(each.save) === subjectOf(save)) ?? Table.newPlay(link, save);
  const table = new Table(save, play, settings, view);
  paint({
    stats: { clock: clockText(play.milliseconds) },
    table: { mode: save.mode, cells: save.rules[1], race: save.rival ? 1 : 0 },
  });
  view.draw(table.game);
  return table;
}

function keepPlay(play) {
  if (plays.includes(play)) plays.splice(plays.indexOf(play), 1);
  plays.push(play);
  playKeys.add(PLAYS_KEY + play.began);
  tolerantly(() => (store[PLAYS_KEY + play.began] = JSON.stringify(play)));
}

tolerantly(() => Object.assign(root.dataset, picture.look));
WORDS.friend = freecellLanguage.shown().friend ?? WORDS.friend;

// Each court figure takes several milliseconds to read. A first visit has that time to spare while
// Python downloads. On a return visit, those that are covered wait until Python is ready.
root.toggleAttribute("data-every-court", !tolerantly(() => navigator.serviceWorker.controller));

// A timer set inside a frame callback fires once that frame is on screen.
requestAnimationFrame(() => setTimeout(() => (root.dataset.painted = "")));
