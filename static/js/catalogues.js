// Fetches what Python needs of a language. language.js has the page's own words.
import { storeLanguage } from "./offline.js";
import { fetchFile, siteURL } from "./site.js";

const { scripts, arrived, codeFor, show, shown } = freecellLanguage;
let latest = null;

function fetchWords(code) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: siteURL(scripts[code]) });
    script.onload = () => (arrived[code] ? resolve(arrived[code]) : reject());
    script.onerror = reject;
    document.head.append(script);
  });
}

/** Resolves to whether a language is now in use. A later choice overrides one that is on its way. */
async function use(code) {
  const ticket = (latest = {});
  try {
    const words = arrived[code] ?? (await fetchWords(code));
    const catalogue = words.catalogue ? await (await fetchFile(words.catalogue)).text() : "";
    if (ticket !== latest) return false;
    if (words !== shown()) show(words);
    freecellLanguage.catalogue = catalogue;
    storeLanguage(words.catalogue ? [scripts[code], words.catalogue, words.manifest] : []);
    return true;
  } catch {
    return false;
  }
}

/** For Python: an empty code stands for the browser's language. */
freecellLanguage.change = (code, then) => void use(codeFor(code)).then(then);

/** Python starts after this. Without its catalogue, the whole page is English rather than half. */
export const firstCatalogue = use(shown().code).then((hasWorked) => hasWorked || use("en"));
