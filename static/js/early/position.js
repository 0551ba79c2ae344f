// Where every card lies. Whether a move is legal, what it costs and which cards are safe is looked
// up in RULES, which the build takes from the engine. A card is its index in DECK.
const COLUMNS = [..."12345678"];
const CELLS = [..."abcd"];
const HOME = "h";

const foundationOf = (card) => HOME + DECK[card][1];
const slotFor = (card, place) => (place === HOME ? foundationOf(card) : place);

/** A value: a move makes a new one. A move is `{ source, to, cards }`. */
class Position {
  constructor(piles, tables) {
    this.piles = piles; // by slot: a column, a cell, or a foundation such as "hD"
    this.tables = tables;
    this.places = [...COLUMNS, ...CELLS].filter((place) => place in piles);
  }

  /** Reads the columns and cells of a layout. A card in neither is home. */
  static parse(layout, rules) {
    const piles = {};
    layout.split("/").forEach((codes, index) => {
      piles[[...COLUMNS, ...CELLS][index]] = (codes.match(/../g) ?? []).map((code) => DECK.indexOf(code));
    });
    const inPlay = Object.values(piles).flat();
    for (const card of DECK.keys()) {
      const foundation = (piles[foundationOf(card)] ??= []);
      if (!inPlay.includes(card)) foundation.push(card);
    }
    if (Object.values(piles).flat().length !== DECK.length) throw new Error(layout);
    return new Position(piles, RULES.games[rules[0]]);
  }

  get layout() {
    return this.places.map((place) => this.piles[place].map((card) => DECK[card]).join("")).join("/");
  }

  get cardsHome() {
    return DECK.length - this.places.flatMap((place) => this.piles[place]).length;
  }

  get isWon() {
    return this.cardsHome === DECK.length;
  }

  get room() {
    return RULES.room[this.empty(CELLS).length][this.empty(COLUMNS).length];
  }

  empty(places) {
    return places.filter((place) => this.piles[place]?.length === 0);
  }

  placeOf(card) {
    return this.places.find((place) => this.piles[place].includes(card)) ?? HOME;
  }

  cardsFrom(card) {
    const pile = this.piles[this.placeOf(card)];
    return pile.slice(pile.indexOf(card));
  }

  buildsOn(card, base) {
    return this.tables.bases[card].includes(base);
  }

  isSafe(card) {
    return this.tables.safeAfter[card].every((other) => this.placeOf(other) === HOME);
  }

  /** The cards at the end of a pile that build on one another. */
  run(place) {
    const pile = this.piles[place];
    return pile.slice(pile.findLastIndex((card, at) => !this.buildsOn(card, pile[at - 1])));
  }

  /** The card of a pile's run that would build on a column, if there is one. */
  fitting(source, to) {
    const base = COLUMNS.includes(to) ? this.piles[to].at(-1) : undefined;
    return this.run(source).find((card) => this.buildsOn(card, base));
  }

  /** How many single-card moves a move stands for: none, if it is illegal. */
  cost({ source, to, cards }) {
    const pile = this.piles[slotFor(cards[0], to)];
    if (!pile || to === source) return 0;
    if (!COLUMNS.includes(to)) {
      return Number(cards.length === 1 && pile.length === (to === HOME ? RULES.homeAfter[cards[0]] : 0));
    }
    if (pile.length && !this.buildsOn(cards[0], pile.at(-1))) return 0;
    if (cards.length === 1) return 1;
    const spare = this.empty(COLUMNS).filter((place) => place !== to);
    return RULES.runCosts[this.empty(CELLS).length][spare.length][cards.length - 1] ?? 0;
  }

  after({ source, to, cards }) {
    const slot = slotFor(cards[0], to);
    const left = this.piles[source].slice(0, -cards.length);
    const joined = [...this.piles[slot], ...cards];
    return new Position({ ...this.piles, [source]: left, [slot]: joined }, this.tables);
  }

  /** The move of a pile's exposed card, if it is legal. */
  singleMove(source, to) {
    const move = { source, to, cards: this.piles[source].slice(-1) };
    return move.cards.length && this.cost(move) ? move : undefined;
  }

  /** The safe cards that would go home, lowest first, and the position that this leads to. */
  autoplayed() {
    const [move] = this.places
      .map((place) => this.singleMove(place, HOME))
      .filter((home) => home && this.isSafe(home.cards[0]))
      .sort((one, other) => one.cards[0] - other.cards[0]);
    if (!move) return { position: this, cards: [] };
    const { position, cards } = this.after(move).autoplayed();
    return { position, cards: [...move.cards, ...cards] };
  }
}
