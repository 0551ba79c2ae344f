// Reads the records that Python has stored, and writes none. `store` is localStorage, or `{}`.
const shelved = (store, start) =>
  Object.keys(store).flatMap((key) => (key.startsWith(`freecell:${start}`) ? store[key].split("\n") : []));

function storedSettings(store) {
  const records = [...shelved(store, "settings"), ...shelved(store, "here.settings")];
  const setting = ([name, usual]) => {
    const record = records.find((line) => line.startsWith(`${name} `));
    // Until Python has run once, the settings are where an old release left them.
    const value = tolerantly(() => (record ? JSON.parse(record.split(" ")[2]) : JSON.parse(store["freecell.settings"])[name]));
    return [name, typeof value === typeof usual ? value : usual];
  };
  return Object.fromEntries(Object.entries(FORMATS.defaults).map(setting));
}

/** A game with no move, or the id of one that is stored. */
const onTable = (store) => JSON.parse(/\{.*/.exec(store["freecell:here.table"]));

/** The link to the game that was last on the table, if there is any game. */
function linkToTable(store) {
  if (store["freecell:here.table"] || store["freecell.table"]) return `game=${tolerantly(() => onTable(store).id)}`;
}

/** The save that a link opens, chosen as by `GameSwitcher.open`: one in progress, or a new one. */
function saveFor(link, store, today) {
  // Only Python reads the games of an old release, so this throws if they are all there is.
  const table = linkToTable(store) ? onTable(store) : {};
  const gamesIn = (shelf, word) =>
    shelved(store, `games.${shelf}`).filter((line) => line.includes(word) && line.includes("{")).map(parseSave);
  const withId = (id) => gamesIn(id.slice(0, 2), `${id} `)[0] ?? (id === table.id ? table : undefined);
  if (link.startsWith("game=")) return withId(link.slice("game=".length));
  const wanted = linkedGame(link, today);
  // A player may leave thousands of games, so only those that mention this start are parsed.
  const others = gamesIn("", wanted.layout ?? `"deal":${wanted.deal},`).sort((one, other) => other.touched - one.touched);
  const isLike = (save) => save.mode && subjectOf(save) === subjectOf(wanted);
  return [withId(table.id ?? "--") ?? {}, ...others].find(isLike) ?? wanted;
}

/** Throws if the game has gone two ways, or cannot be read. */
function parseSave(record) {
  const [, line, text] = /([^ \t]*) (\{.*)/.exec(record);
  return { ...JSON.parse(text), line };
}

/** What is being played. Two attempts at one deal, date or challenge share it. */
function subjectOf(save) {
  return [save.mode, save.date, save.rules, startOf(save).layout, save.rival ?? ""].join(";");
}

/** Whatever is wrong with what is stored or linked to, Python shows the truth soon after. */
function tolerantly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
