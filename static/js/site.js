// Where this copy of the site is.

/** The folder of index.html. Every bundle but the service worker is one level below it. */
export const siteURL = (name = "") => new URL(`../${name}`, import.meta.url).href;
