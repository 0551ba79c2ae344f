// Makes the snapshot away from the page, which it would otherwise freeze for a second.
import { siteURL } from "./site.js";
import { sealSnapshot } from "./snapshot.js";

// None of these may hold a JavaScript object, which a snapshot cannot keep.
// Every game asks the solver for its par, and importing pickle for that would stall a drag.
const PRELOADED = ["freecell.app.main", "freecell.app.services.opinions", "pickle"];

async function make() {
  const { takeSnapshot } = await import(siteURL(BUILD.files.interpreter));
  return sealSnapshot(await takeSnapshot(PRELOADED));
}

make().then(
  (snapshot) => postMessage({ snapshot }),
  (error) => postMessage({ error: String(error) }),
);
