// A saved game, played on until Python is ready. Each change is a step that Python will repeat:
// `{ card, to }`, or `{ command }` for Undo and Redo.
const reversed = (cards) => [...cards].reverse();
const byArrival = (carried) => carried.filter((card, turn) => turn === carried.lastIndexOf(card));

class Game {
  #stages; // the game after each action: its position, its count of moves, and each card carried
  #cursor = 0;
  #rival;

  /** `onStep(step, travellers)` hears of each change, with the cards in the order that they go. */
  onStep = () => {};

  constructor(save, settings) {
    this.settings = settings;
    this.#rival = save.rival?.split(" ");
    this.#stages = [{ position: startOf(save), moves: 0 }];
    for (const action of [...save.actions, ...save.redo]) this.#restore(action.split(" "));
    this.#cursor = save.actions.length;
  }

  get position() {
    return this.#stages[this.#cursor].position;
  }

  get canUndo() {
    return this.#cursor > 0;
  }

  get canRedo() {
    return this.#cursor < this.#stages.length - 1;
  }

  get isTimed() {
    return this.#stages.length > 1 && !this.position.autoplayed().position.isWon;
  }

  /** The text of each counter. */
  get stats() {
    const { position, moves } = this.#stages[this.#cursor];
    const stats = { moves, score: RULES.points * position.cardsHome, room: position.room };
    if (!this.#rival) return stats;
    const sentHome = this.#rival.slice(0, moves).filter(([, to]) => to === HOME).length;
    const opponent = this.#stages[0].position.cardsHome + sentHome;
    return { ...stats, home: position.cardsHome, opponent, rival: WORDS.friend };
  }

  canLift(card) {
    const place = this.position.placeOf(card);
    return place !== HOME && this.position.run(place).slice(this.settings.one_card ? -1 : 0).includes(card);
  }

  /** The legal move of a card that can be lifted, if any. Onto a card it takes the run that fits. */
  moveFor(card, to) {
    const source = this.position.placeOf(card);
    const move = { source, to, cards: this.position.cardsFrom(this.position.fitting(source, to) ?? card) };
    return this.canLift(move.cards[0]) && this.position.cost(move) ? move : undefined;
  }

  movesOf(card) {
    return [HOME, ...this.position.places].flatMap((to) => this.moveFor(card, to) ?? []);
  }

  play(move) {
    const moved = this.position.after(move);
    const { position, cards } = this.settings.autoplay ? moved.autoplayed() : { position: moved, cards: [] };
    // A run is taken apart from its end, and put together from its base.
    const carried = [...reversed(move.cards), ...move.cards, ...cards];
    this.#record(position, this.position.cost(move) + cards.length, carried);
    this.onStep({ card: DECK[move.cards[0]], to: move.to }, byArrival(carried));
  }

  undo() {
    if (!this.canUndo) return;
    const { carried } = this.#stages[this.#cursor--];
    this.onStep({ command: "undo" }, byArrival(reversed(carried)));
  }

  redo() {
    if (!this.canRedo) return;
    const { carried } = this.#stages[++this.#cursor];
    this.onStep({ command: "redo" }, byArrival(carried));
  }

  /** Repeats a step from before a reload, and returns whether it is still possible. */
  repeat({ command, card, to }) {
    const move = !command && this.canLift(DECK.indexOf(card)) && this.moveFor(DECK.indexOf(card), to);
    if (move) this.play(move);
    else if (command === "undo" && this.canUndo) this.undo();
    else if (command === "redo" && this.canRedo) this.redo();
    else return false;
    return true;
  }

  #restore(singleMoves) {
    let position = this.position;
    const carried = singleMoves.map(([source, to]) => {
      const move = position.singleMove(source, to);
      position = position.after(move);
      return move.cards[0];
    });
    this.#record(position, carried.length, carried);
  }

  #record(position, cost, carried) {
    const moves = this.#stages[this.#cursor].moves + cost;
    this.#stages.splice(++this.#cursor, Infinity, { position, moves, carried });
  }
}
