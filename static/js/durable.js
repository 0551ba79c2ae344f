// Glue to IndexedDB, for browser/durable.py. It reads the latest shelves while Python starts.
// Texts cross as the bytes of JSON, which Pyodide copies far faster than it converts strings.
const SHELVES = "shelves";
const JOURNAL = "journal"; // release 1.1's
const RECENT = 16;
const PATIENCE_MS = 1500;

const encode = (value) => new TextEncoder().encode(JSON.stringify(value));
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => (event.preventDefault(), reject(request.error));
  });

let opening;

function open() {
  opening ??= new Promise((resolve) => {
    const request = indexedDB.open("freecell", 2);
    // Only a shelf with work has the time `at`, so the index lists those alone.
    request.onupgradeneeded = () => request.result.createObjectStore(SHELVES).createIndex("at", "at");
    resolve(answer(request));
  }).then((database) => {
    database.onclose = database.onversionchange = () => (database.close(), (opening = undefined));
    return database;
  });
  return opening;
}

/** Resolves to what `work` gives once its transaction has ended, or else to `otherwise`. */
async function within(name, mode, otherwise, work, mayRetry = true) {
  try {
    // Only a strict transaction is on the disk by the time that it ends.
    const transaction = (await open()).transaction(name, mode, { durability: "strict" });
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const result = await work(transaction.objectStore(name));
    return (await ended).type === "complete" ? result : otherwise;
  } catch (error) {
    if (error?.name === "PythonError") reportError(error);
    // Safari drops the connection of a page that was in the background.
    opening = undefined;
    return mayRetry && error?.name !== "PythonError" ? within(name, mode, otherwise, work, false) : otherwise;
  }
}

const textsOf = (store, names) => Promise.all(names.map(async (name) => (await answer(store.get(name)))?.text ?? ""));

const recent = within(SHELVES, "readonly", {}, async (store) => {
  const shelves = {};
  const request = store.index("at").openCursor(null, "prev");
  for (let cursor; Object.keys(shelves).length < RECENT && (cursor = await answer(request)); cursor.continue()) {
    shelves[cursor.primaryKey] = cursor.value.text;
  }
  return shelves;
});

window.freecellDurable = {
  // Python is never given the promise: Pyodide would then look at proxies that it has destroyed.
  ask: (name, then, ...parameters) => void freecellDurable[name](...parameters).then(then).catch(reportError),
  recent: () => Promise.race([recent, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, {}))]).then(encode),
  names: (withWork) =>
    within(SHELVES, "readonly", [], (store) => answer((withWork ? store.index("at") : store).getAllKeys())).then(encode),
  read: (names) =>
    within(SHELVES, "readonly", JSON.parse(names).fill(""), (store) => textsOf(store, JSON.parse(names))).then(encode),
  edit: (names, change) =>
    within(SHELVES, "readwrite", false, async (store) => {
      for (const [name, text, hasWork] of JSON.parse(change(encode(await textsOf(store, JSON.parse(names)))))) {
        if (text) store.put(hasWork ? { text, at: Date.now() } : { text }, name);
        else store.delete(name);
      }
      return true;
    }).then(encode),
  readJournal: async () => {
    const isThere = await open().then((database) => database.objectStoreNames.contains(JOURNAL), () => false);
    return encode(isThere ? await within(JOURNAL, "readonly", [], (store) => answer(store.getAll())) : []);
  },
  eraseJournal: () => void within(JOURNAL, "readwrite", null, (store) => store.clear()),
};
