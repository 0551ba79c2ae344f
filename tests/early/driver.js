// Follows the page's early scripts, under node, in place of the parts that touch the page.
// For each of VISITS it prints what the table shows after every input, and what is handed over.
const codes = (cards) => cards.map((card) => DECK[card]);

function visit({ link: fragment, store, today, inputs, slots, plays }) {
  Date.now = () => today * DAY_MS + DAY_MS / 2;
  const link = tidied(fragment) || linkToTable(store);
  const save = tolerantly(() => saveFor(link, store, () => today));
  if (!save || !tolerantly(() => startOf(save))) return null;
  const settings = storedSettings(store);
  const seen = { marks: [], carried: [], nudged: [], travellers: [] };
  let corners;
  const view = {
    draw: (_, travellers) => (seen.travellers = codes(travellers)),
    mark: (marks) => (seen.marks = marks),
    refuse: (cards) => (seen.nudged = codes(cards)),
    carry: (cards) => (seen.carried = codes(cards)),
    slotBoxes: () => slots,
    cardCorner: (card) => corners[DECK[card]],
  };
  const table = new Table(save, plays[0] ?? Table.newPlay(link, save), settings, view);
  table.onStep = (step) => (step.milliseconds = 0);
  const { game, gestures } = table;
  const acts = {
    down: ({ finger, spot, point }) => gestures.down(finger, spot, point),
    move: ({ finger, point }) => gestures.move(finger, point),
    up: ({ finger, point, time, isClick }) => gestures.up(finger, point, time, isClick),
    cancel: ({ finger }) => gestures.cancel(finger),
    key: (event) => commandFor(event, settings) && table.run(commandFor(event, settings)),
  };
  const sight = () => ({
    ...seen,
    marks: seen.marks.map((mark) => mark.join(" ")).sort(),
    layout: game.position.layout,
    stats: Object.fromEntries(Object.entries(game.stats).map(([name, value]) => [name, String(value)])),
    usable: [game.canUndo, game.canRedo],
  });
  const sights = [sight()];
  for (const input of inputs) {
    corners = input.corners;
    seen.nudged = seen.travellers = [];
    acts[input.kind](input);
    sights.push(sight());
  }
  const { play, unfinished } = table;
  const handed = { plays: play.steps.length ? [play] : [], unfinished, wish: [] };
  return { sights, standing: [subjectOf(save), save.line ? save.id : "", save.actions, save.redo].join(";"), handed: JSON.stringify(handed) };
}

console.log(JSON.stringify(VISITS.map(visit)));
