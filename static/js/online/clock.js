// How far the device's clock is out, by the `Date` header of the site's own host.
import { siteURL } from "../site.js";

const PATIENCE = 2000;
// Relays take events dated up to 900 s ahead, but only 60 s behind, and a cache's `Date` is behind.
// So a clock that seems a little fast is left alone: setting it back could only do harm.
const HARMLESS_LEAD = 720;

/** Resolves to the seconds to add to the clock, or to null if the host does not say. */
export async function measureClock() {
  const unique = Math.random().toString(36).slice(2);
  let reading = await read(`?clock=${unique}`);
  // Some caches ignore the query. None holds a file that does not exist, but a 404 is logged.
  if (reading && (reading.age > 0 || reading.error < -HARMLESS_LEAD)) {
    reading = await read(`clock-${unique}`);
  }
  if (!reading) return null;
  return reading.error > 0 || reading.error < -HARMLESS_LEAD ? reading.error : 0;
}

async function read(name) {
  // The service worker leaves HEAD alone, so this reaches the network.
  const request = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(siteURL(name), request).catch(() => null);
  const time = Date.parse(response?.headers.get("Date"));
  return time ? { error: (time - Date.now()) / 1000, age: Number(response.headers.get("Age")) } : null;
}
