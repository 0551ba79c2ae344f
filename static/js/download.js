// Watches the large downloads, showing real progress and noticing when it stops.
import { fetchFile, siteURL } from "./site.js";

const PATIENCE_MS = 20_000;

export class DownloadError extends Error {}

export class Downloads {
  #received = 0;
  #unfinished = 0;
  #watched = [];
  #timer;
  #fail;
  #failure = new Promise((_, reject) => (this.#fail = reject));

  /** `onResponse` may clone each response; `onStall(stalled)` hears both ways. */
  constructor({ size, onResponse, onProgress, onStall, pause }) {
    Object.assign(this, { size, onResponse, onProgress, onStall, pause });
  }

  /** Settles as `work` does, but rejects with a DownloadError if any download fails. */
  guard(work) {
    // A download that breaks off may break the work first, so the work's error waits its turn.
    const patient = work.catch((error) =>
      Promise.allSettled(this.#watched).then(() => Promise.reject(error)),
    );
    return Promise.race([this.#failure, patient]);
  }

  /** Imports a module that the page has preloaded. That runs it, so it awaits `pause()` first. */
  module = (name) => this.pause().then(() => this.#watch(import(siteURL(name))));

  /** Fetches one of the site's files. */
  file = async (name) => {
    const response = await this.#watch(fetchFile(name));
    this.onResponse(response);
    // Counting what the device already has would only slow the start.
    if (!navigator.serviceWorker?.controller) this.#watch(this.#count(response.clone()));
    return response;
  };

  #watch(download) {
    this.#heard(+1);
    const ended = download.catch((cause) => this.#fail(new DownloadError(cause.message, { cause })));
    this.#watched.push(ended.then(() => this.#heard(-1)));
    return download;
  }

  async #count(response) {
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      this.#received += chunk.length;
      this.onProgress(Math.min(1, this.#received / this.size));
      this.#heard();
    }
  }

  #heard(begun = 0) {
    this.#unfinished += begun;
    clearTimeout(this.#timer);
    this.onStall(false);
    if (this.#unfinished) this.#timer = setTimeout(() => this.onStall(true), PATIENCE_MS);
  }
}
