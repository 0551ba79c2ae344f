// Keys and signatures from nostr-tools, and encryption from WebCrypto. Everything passes as text.
import { schnorr } from "@noble/curves/secp256k1.js";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const NONCE_BYTES = 12;
const utf8 = (text) => new TextEncoder().encode(text);

// The curve that nostr-tools uses builds a table at first use. At its default size that is a long
// task; this size takes a quarter of the time.
schnorr.Point.BASE.precompute(4);

export const newSecretKey = () => bytesToHex(generateSecretKey());
export const publicKey = (secretKey) => getPublicKey(hexToBytes(secretKey));
export const sign = (event, secretKey) => finalizeEvent(JSON.parse(event), hexToBytes(secretKey)).sig;
export const verify = (event) => verifyEvent(JSON.parse(event));

// None returns its promise, which Pyodide would watch in order to destroy proxies.
const pass = (promise, then) => void promise.then(then).catch(reportError);

/** Calls `then` with base 64 of a random nonce and the AES-GCM ciphertext. */
export const sealBytes = (bytes, secret, then) => pass(encrypt(bytes, secret), then);
export const seal = (text, secret, then) => sealBytes(utf8(text), secret, then);

/** Calls `then` with the bytes, of which there are none if this secret did not seal them. */
export const unsealBytes = (sealed, secret, then) => pass(decrypt(sealed, secret).catch(() => new Uint8Array()), then);
export const unseal = (sealed, secret, then) => unsealBytes(sealed, secret, (bytes) => then(new TextDecoder().decode(bytes)));

async function encrypt(bytes, secret) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyFor(secret), bytes);
  return btoa(Array.from([...iv, ...new Uint8Array(sealed)], (byte) => String.fromCharCode(byte)).join(""));
}

async function decrypt(sealed, secret) {
  const bytes = Uint8Array.from(atob(sealed), (letter) => letter.charCodeAt(0));
  const cipher = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
  return new Uint8Array(await crypto.subtle.decrypt(cipher, await keyFor(secret), bytes.subarray(NONCE_BYTES)));
}

async function keyFor(secret) {
  const material = await crypto.subtle.importKey("raw", hexToBytes(secret), "HKDF", false, ["deriveKey"]);
  const derivation = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8("fc1:seal") };
  const cipher = { name: "AES-GCM", length: 256 };
  return crypto.subtle.deriveKey(derivation, material, cipher, false, ["encrypt", "decrypt"]);
}
