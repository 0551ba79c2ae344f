// Fetches the large files, showing real progress and noticing when it stops.
import { siteURL } from "./site.js";

const PATIENCE_MS = 20_000;

export class Downloads {
  #received = 0;
  #timer;

  /** `keep(url, response)` is offered a copy of each file; `onStall(stalled)` hears both ways. */
  constructor({ size, keep, onProgress, onStall, onError }) {
    Object.assign(this, { size, keep, onProgress, onStall, onError });
    this.#heard();
  }

  get = async (name) => {
    try {
      const response = await fetch(siteURL(name));
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      this.keep(response);
      this.#count(response.clone()).catch(this.onError);
      return response;
    } catch (error) {
      this.onError(error);
      throw error;
    }
  };

  /** Stops watching for a stall. */
  finish() {
    clearTimeout(this.#timer);
    this.onStall(false);
    this.onStall = () => {};
  }

  async #count(response) {
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      this.#received += chunk.length;
      this.onProgress(Math.min(1, this.#received / this.size));
      this.#heard();
    }
  }

  #heard() {
    clearTimeout(this.#timer);
    this.onStall(false);
    this.#timer = setTimeout(() => this.onStall(true), PATIENCE_MS);
  }
}
