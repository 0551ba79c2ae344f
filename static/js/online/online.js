// What the online screens need from libraries and the browser. It is fetched when one first opens.
import { encode } from "uqr";
import { fetchFile } from "../site.js";
import { measureClock } from "./clock.js";

export * from "./crypto.js";

let secondsBehind = 0;

export const clockError = () => secondsBehind;

/** Resolves to the site's list of relays, once the device's clock has been checked. */
export async function start() {
  const [response] = await Promise.all([fetchFile("relays.txt"), checkClock()]);
  addEventListener("online", checkClock);
  return response.text();
}

async function checkClock() {
  if (navigator.onLine) secondsBehind = (await measureClock()) ?? secondsBehind;
}

/** Opens a socket that calls `notify(ticket, "opened" | "heard" | "closed", text)`. */
export function connect(url, ticket, notify) {
  let socket;
  try {
    socket = new WebSocket(url);
  } catch {
    // A secure page may not open ws:, for one.
    setTimeout(notify, 0, ticket, "closed", "");
    return { send() {}, close() {} };
  }
  socket.onopen = () => notify(ticket, "opened", "");
  socket.onclose = () => notify(ticket, "closed", "");
  socket.onmessage = ({ data }) => typeof data === "string" && notify(ticket, "heard", data);
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.close(),
  };
}

/** Returns a QR code as lines of 1 for dark and 0 for light, with its quiet border. */
export function qrCode(text) {
  const { data } = encode(text, { ecc: "M", border: 4 });
  return data.map((row) => row.map(Number).join("")).join("\n");
}
