// Where this copy of the site is.

/** The folder of index.html. Every bundle but the service worker is one level below it. */
export const siteURL = (name = "") => new URL(`../${name}`, import.meta.url).href;

export async function fetchFile(name) {
  // By its full name, because supplies.js takes the place of plain `fetch` in one bundle.
  const response = await globalThis.fetch(siteURL(name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}
