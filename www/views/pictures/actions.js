// The changes that the parts of the pictures view share.

import { change, changeAndSay, changeOf } from "../../work/changes.js";
import { asPng } from "../../work/images.js";
import { complain } from "../../work/notices.js";
import { state } from "../../work/store.js";
import { isSpare, phraseOf } from "./slots.js";

/** @import { Crop, Edit, Slot, Study } from "../../../pkg/beebsaga.js" */

/** @type {Record<string, string>} */
const EDITS = {
  line: "Drew a line in",
  rectangle: "Drew a rectangle in",
  ellipse: "Drew an ellipse in",
  freehand: "Drew freehand in",
  fill: "Filled an area of",
  erase: "Erased a line in",
  dragCorner: "Moved a corner in",
  delete: "Deleted part of",
  move: "Moved part of",
  mirror: "Mirrored part of",
  paste: "Pasted into",
};

/** @param {Slot} slot @param {Edit} edit
 * @returns {Promise<Study>} */
export function editDrawing(slot, edit) {
  const label = `${EDITS[Object.keys(edit)[0]] ?? "Changed a colour of"} ${phraseOf(slot)}`;
  return change(label, "edit_drawing", slot, edit);
}

/** @param {Slot} slot @param {File} file @param {Crop | null} [crop] */
export async function putImage(slot, file, crop = null) {
  const { projectId } = state;
  const png = await asPng(file);
  await changeOf(projectId, String, "put_image", slot, file.name, png, crop).catch(complain);
}

/** @param {Slot} from @param {Slot} to */
export function movePicture(from, to) {
  const label = isSpare(from)
    ? `Gave ${phraseOf(from)} to ${phraseOf(to)}`
    : `Swapped the pictures of ${phraseOf(from)} and ${phraseOf(to)}`;
  return changeAndSay(label, "swap_pictures", from, to);
}

/** A picture goes to the tray, and from there it is deleted.
 * @param {Slot} slot
 * @returns {Promise<Slot | undefined>} */
export const removePicture = (slot) =>
  isSpare(slot)
    ? changeAndSay(`Deleted ${phraseOf(slot)} from the tray`, "discard_picture", slot).then(() => undefined)
    : changeAndSay(`Moved ${phraseOf(slot)}'s picture to the tray`, "set_picture_aside", slot);
