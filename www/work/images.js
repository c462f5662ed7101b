// The wasm module reads only PNG, so the browser turns every other kind of image into one.

import { askAside } from "./bridge.js";

/** @import { JsBytes, NamedFile } from "./types.js" */

const OTHER_IMAGE = /\.(jpe?g|jfif|gif|webp|bmp|avif)$/i;
/** A larger image is shrunk first. This still leaves plenty to crop from. */
const MOST_PIXELS = 2_000_000;

/** The images that this tab was given, at their full size, by their names as the project knows them.
 * @type {Map<string, File>} */
const originals = new Map();

/** @param {string} name */
const sourceName = (name) => name.replace(/^.*[/\\]|\.[^.]*$/g, "").toLowerCase();

/** @param {string | null} source */
export const originalOf = (source) => originals.get(source ?? "");

/** Any other file, and one that the browser cannot read, is left as it is. The name is always kept.
 * @param {File} file */
export async function asPng(file) {
  const isOther = OTHER_IMAGE.test(file.name) || /^image\/(jpeg|gif|webp|bmp|avif)$/.test(file.type);
  const png = isOther ? await convert(file).catch(() => file) : file;
  if (png !== file || /\.png$/i.test(file.name)) originals.set(sourceName(file.name), png);
  return png;
}

/** @param {File} file */
async function convert(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return new File([await canvas.convertToBlob()], file.name, { type: "image/png" });
}

/** Some files with each image as a PNG. A zip that holds other images gives way to the files in it.
 * @param {NamedFile[]} files */
export async function withPngs(files) {
  const converted = [];
  for (const { name, file } of files) {
    const zipped = /\.zip$/i.test(name) ? await askAside("unzip_for_browser", file) : null;
    const inner = zipped?.map((each) => ({
      name: `${name}/${each.name}`,
      file: new File([/** @type {JsBytes} */ (each.bytes)], each.name),
    }));
    for (const each of inner ?? [{ name, file }]) converted.push({ name: each.name, file: await asPng(each.file) });
  }
  return converted;
}
