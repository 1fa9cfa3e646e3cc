// Files that the user opens and saves.

import { ask } from "./api.js";

/** What fits in a request, as Base64. */
const LARGEST_MB = 11;

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** Returns the fields that give a file in a request, byte for byte. Throws if it is too large. */
export async function sourceOf(file) {
  if (file.size > LARGEST_MB * 2 ** 20) {
    throw new Error(`${file.name} is larger than the page's limit of ${LARGEST_MB} MB; the command line can read it`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { name: file.name, base64: toBase64(bytes) };
  }
}

/** Returns a problem's name as that of a file, without an extension. */
export const fileStem = (name) =>
  name
    .replace(/(\.[a-z]\w*)+$/i, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "") || "puzzle";

/** Saves the file with which the server answers. */
export async function save(route, request, stem) {
  const [file] = await ask(route, request);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = stem + file.extension;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
