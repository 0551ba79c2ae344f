// Caches belong to the whole origin, so each name holds the address of the copy that owns it.

export const releasePrefix = (site) => `freecell ${site} release `;
export const releaseCache = (site, release) => releasePrefix(site) + release;
export const snapshotCache = (site) => `freecell ${site} snapshot`;
