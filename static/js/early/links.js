// Reads a link to a game, as app/links.py does, and describes that game in the fields of a save.
// For a link that it is not sure of, it throws or returns nothing: Python will decide.
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"; // one for each card
const BASE_62 = `0123456789${LETTERS}`;
const DAY_MS = 86_400_000;

/** Undoes what chat apps do: percent-encoding, and taking in the punctuation that follows. */
function tidied(fragment) {
  return fragment
    .replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^#+|[.,;:!?)\]>"' ]+$/g, "");
}

const isPageLink = (link) => FORMATS.pages.includes(link) || /^(invite|sync)=/.test(link);

function linkedGame(link, today) {
  const [, name, value] = /^(\w+)=([\w-]+)$/.exec(link.replace(/^(daily=.{10})&.*/, "$1")) ?? [];
  const game = { mode: "solo", date: "", rules: RULES.standard, actions: [], redo: [], milliseconds: 0 };
  if (link.length >= FORMATS.longestLink) return undefined;
  if (name === "deal") return { ...game, deal: dealNumber(value) };
  if (name === "daily") return { ...game, mode: "daily", date: value, deal: dailyDeal(value, today) };
  if (name === "board") return { ...game, ...codedStart(unsealed(value, 2)) };
  if (name === "challenge") {
    const fields = unsealed(value, 4);
    const start = codedStart(fields);
    return { ...game, ...start, rival: codedWin(startOf(start), fields[2]) };
  }
}

function startOf({ rules, deal, layout }) {
  return Position.parse(layout ?? shuffled(deal).join("/") + "/".repeat(rules[1]), rules);
}

function shuffled(number) {
  const deck = [...DECK];
  const columns = COLUMNS.map(() => "");
  let state = number % 2 ** 32;
  for (let dealt = 0; dealt < 52; dealt++) {
    state = (state * 214013 + 2531011) % 2 ** 32;
    const high = state >>> 16;
    const draw = number < 2 ** 31 ? high & 0x7fff : number < 2 ** 32 ? high | 0x8000 : high + 1;
    const index = draw % deck.length;
    columns[dealt % 8] += deck[index];
    deck[index] = deck.at(-1);
    deck.pop();
  }
  return columns;
}

function dealNumber(text) {
  if (!/^[1-9]\d*$/.test(text) || text > DEALS.last) throw new Error(text);
  return Number(text);
}

/** As `deal_for` in player/daily.py. `today()` counts days from 1970; tomorrow's is out too. */
function dailyDeal(date, today) {
  const day = Date.parse(date) / DAY_MS;
  const isReal = day >= 0 && new Date(date).toISOString().slice(0, 10) === date;
  if (!isReal || day > today() + 1) throw new Error(date);
  let index = day;
  do {
    for (const odd of [0x9e377, 0x5bd1f, 0xc2b2b]) {
      index = (index * odd + 0x3c6ef) % 2 ** 20;
      index ^= index >> 10;
    }
  } while (index >= DEALS.winnable);
  return DEALS.unwinnable.reduce((number, skipped) => number + (number >= skipped), index + 1);
}

// The codes of boards and challenges are those of player/codes.py.
function fromBase62(text) {
  return [...text].reduce((number, digit) => number * 62n + BigInt(BASE_62.indexOf(digit)), 0n);
}

function crc32(text) {
  let crc = ~0;
  for (const letter of text) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return BigInt(~crc >>> 0);
}

function unsealed(code, count) {
  const [version, ...fields] = code.split("-");
  const isWhole = fromBase62(fields.pop()) === crc32([version, ...fields].join("-"));
  if (!isWhole || version !== FORMATS.code || fields.length !== count) throw new Error(code);
  return fields;
}

function codedStart([rules, start]) {
  if (start[0] !== "0") return { rules, deal: dealNumber(start) };
  return { rules, layout: start.slice(1).replace(/./g, (letter) => DECK[LETTERS.indexOf(letter)] ?? "/") };
}

/** Every legal move of one card, in the order of their names. The first paint waits for this. */
function singleMoves(position) {
  const exposed = new Map(position.places.map((place) => [position.piles[place].at(-1), place]));
  exposed.delete(undefined);
  const open = [...position.empty(position.places), HOME];
  const moves = [];
  for (const [card, source] of exposed) {
    const bases = position.tables.bases[card].map((base) => exposed.get(base)).filter(Boolean);
    for (const to of [...open, ...bases].sort()) {
      const move = { source, to, cards: [card] };
      if (position.cost(move)) moves.push(move);
    }
  }
  return moves;
}

/** Each move is one digit of a large number: its place among the legal moves. */
function codedWin(position, digits) {
  const line = [];
  for (let rest = fromBase62(digits); !position.isWon; ) {
    if (line.length === FORMATS.mostMoves) throw new Error(digits);
    const moves = singleMoves(position);
    const move = moves[rest % BigInt(moves.length)];
    rest /= BigInt(moves.length);
    line.push(move.source + move.to);
    position = position.after(move);
  }
  return line.join(" ");
}
