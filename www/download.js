/** Gives the user a file.
 * @param {string} name
 * @param {Uint8Array | string | Blob} content */
export function download(name, content) {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A game's title as the start of a file name that every system takes.
 * @param {string} title */
export function fileStem(title) {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return words.join("-").slice(0, 60);
}
