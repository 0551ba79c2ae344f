// One game on the table before Python is ready: its parts joined, and its commands.
const PILE_KEYS = [...COLUMNS, ...CELLS, HOME];

/** The name of a key's command, or the pile that it presses. */
function commandFor({ key, code, ctrlKey, metaKey, shiftKey }, settings) {
  const { single, always, control, controlShift } = INPUT.keys;
  const isControl = ctrlKey || metaKey;
  // As `key_meant` in ui/keys.py.
  const isDigit = code.startsWith("Digit") && !shiftKey && !isControl;
  const isByPlace = isDigit || (key >= "\u0370" && /^(Key|Numpad).$/.test(code));
  const meant = key === "\u061f" ? "?" : (isByPlace ? code.at(-1) : key).toLowerCase();
  if (isControl) return (shiftKey ? controlShift : control)[meant];
  return (settings.single_keys ? single : always)[meant];
}

class Table {
  onStep = () => {};

  /** `play` is what Python will be handed, and what a reload keeps. Its steps are repeated now. */
  constructor(save, play, settings, view) {
    const game = new Game(save, settings);
    const selection = new Selection(game, view);
    Object.assign(this, { play, game, selection, gestures: new Gestures(game, selection, view) });
    const impossible = play.steps.findIndex((step) => !game.repeat(step));
    if (impossible >= 0) play.steps.length = impossible;
    game.onStep = (step, travellers) => {
      play.steps.push(step);
      play.at = Date.now();
      selection.select(null);
      view.draw(game, travellers);
      this.onStep(step);
    };
  }

  static newPlay(link, save) {
    return { link, save, start: startOf(save).layout, began: Date.now(), steps: [], milliseconds: save.milliseconds };
  }

  /** Carries out a command, and returns whether it could: the others need Python. */
  run(name) {
    this.gestures.cancelDrag();
    if (name === "undo") this.game.undo();
    else if (name === "redo") this.game.redo();
    else if (name === "cancel") this.selection.select(null);
    else if (PILE_KEYS.includes(name)) this.selection.pressPile(name);
    else return false;
    return true;
  }

  /** What the player is in the middle of, for Python to go on with. */
  get unfinished() {
    const { game, selection } = this;
    const { position, move, after, ...tap } = selection.lastTap;
    const mayBeFirstOfTwo = (after ?? position) === game.position;
    return {
      layout: game.position.layout,
      milliseconds: this.play.milliseconds,
      selected: DECK[selection.card] ?? "",
      tap: mayBeFirstOfTwo ? { ...tap, hasMoved: Boolean(move) } : null,
      presses: [...this.gestures.presses.values()],
    };
  }
}
