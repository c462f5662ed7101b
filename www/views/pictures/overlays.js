// A room's overlays: the parts of its picture that show only while an item is there or a flag is set.

import { html } from "htm/preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Bitmap } from "../../parts/bitmap.js";
import { ImageChooser } from "../../parts/chooser.js";
import { change, changeAndSay, changeOf } from "../../work/changes.js";
import { asPng } from "../../work/images.js";
import { complain } from "../../work/notices.js";
import { state, useAnswer } from "../../work/store.js";
import { boxStyle, useDragging } from "./dragging.js";
import { HEIGHT, WIDTH } from "./slots.js";

/** @import { ListedOverlay as Overlay } from "../../../pkg/beebsaga.js" */
/** @typedef {NonNullable<ReturnType<typeof useOverlays>>} Overlays */

/** Overlays stand on a grid of cells this many pixels square. */
const CELL = 8;

let isOneNew = false;

/** What a new overlay waits for is only a guess, so the list goes to that choice when it next changes. */
export function noteNewOverlay() {
  isOneNew = true;
}

/** A room's overlays, and which of them the user has hidden from the preview. Nothing else has any.
 * @param {number | undefined} room */
export function useOverlays(room) {
  const list = useAnswer("overlays", room ?? 0).value ?? [];
  const [hidden, setHidden] = useState(/** @type {string[]} */ ([]));
  /** @param {Overlay} overlay */
  const isHidden = ({ when }) => hidden.includes(when);
  /** @param {Overlay} overlay */
  const toggle = ({ when }) =>
    setHidden(hidden.includes(when) ? hidden.filter((other) => other !== when) : [...hidden, when]);
  return room === undefined ? undefined : { room, list, isHidden, toggle };
}

/** Each one where it stands on the picture.
 * @param {Overlays} props */
export const PlacedOverlays = ({ room, list, isHidden }) =>
  list.map((overlay) => !isHidden(overlay) && html`<${Placed} key=${overlay.index} room=${room} overlay=${overlay} />`);

/** @param {{ room: number, overlay: Overlay }} props */
function Placed({ room, overlay: { index, cell, width, rgba, when } }) {
  const [[across, down], handlers] = useDragging([WIDTH / CELL, HEIGHT / CELL], (across, down) =>
    change(`Moved an overlay in room ${room}`, "move_overlay", index, across, down).catch(complain),
  );
  const [left, top] = [((cell[0] + across) * CELL) / WIDTH, ((cell[1] + down) * CELL) / HEIGHT];
  const style = boxStyle({ left, top, width: width / WIDTH, height: rgba.length / 4 / width / HEIGHT });
  return html`
    <button type="button" class="movable" aria-label="Overlay while ${when}. Arrow keys move it." style=${style} ...${handlers}>
      <${Bitmap} rgba=${rgba} width=${width} label="The overlay" />
    </button>
  `;
}

/** @param {Overlays & { hasPicture: boolean }} props */
export function OverlayList({ room, list, isHidden, toggle, hasPicture }) {
  const conditions = useAnswer("overlay_conditions").value ?? [];
  const lastChoice = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (!isOneNew || !lastChoice.current) return;
    isOneNew = false;
    lastChoice.current.focus({ preventScroll: true });
    lastChoice.current.scrollIntoView({ block: "center" });
  }, [list.length]);
  if (!hasPicture && !list.length) return null;
  /** @param {File} file */
  const add = async (file) => {
    const { projectId } = state;
    await changeOf(
      projectId,
      `Added an overlay to room ${room}`,
      "add_overlay",
      room,
      file.name,
      await asPng(file),
    ).then(noteNewOverlay, complain);
  };
  /** @param {Overlay} overlay */
  const row = (overlay) => {
    const { index, rgba, width, when } = overlay;
    const all = conditions.flatMap(([, choices]) => choices);
    /** @param {{ target: HTMLSelectElement }} event */
    const choose = ({ target }) => {
      const { test, argument, name } = all.find(({ name }) => name === target.value) ?? {};
      if (test === undefined || argument === undefined) return;
      change(`Made an overlay show while ${name}`, "set_overlay_condition", index, test, argument).catch(complain);
    };
    const remove = () => changeAndSay(`Removed an overlay from room ${room}`, "remove_overlay", index).catch(complain);
    return html`
      <li key=${index} class="row fields">
        <span class="thumbnail"><${Bitmap} rgba=${rgba} width=${width} label="Overlay" /></span>
        <label class="field wide">
          Shown while
          <select ref=${overlay === list.at(-1) ? lastChoice : null} value=${when} onChange=${choose}>
            ${!all.some(({ name }) => name === when) && html`<option>${when}</option>`}
            ${conditions.map(
              ([heading, choices]) =>
                choices.length > 0 &&
                html`<optgroup label=${heading}>${choices.map(({ name }) => html`<option>${name}</option>`)}</optgroup>`,
            )}
          </select>
        </label>
        <button type="button" class="key quiet" aria-pressed=${!isHidden(overlay)} onClick=${() => toggle(overlay)}>Preview</button>
        <button type="button" class="key quiet" onClick=${remove}>Remove</button>
      </li>
    `;
  };
  const help = list.length
    ? "Drag one on the original to move it."
    : "An overlay shows only while an item is here or a flag is set. Use an image, or select part of a drawing in its editor.";
  return html`
    <div class="row overlays-heading">
      <h4>Overlays</h4>
      <span class="hint wide">${hasPicture ? help : "These show once the room has a picture."}</span>
      ${hasPicture && html`<${ImageChooser} label="Add an overlay" id="choose-overlay" onFile=${add} />`}
    </div>
    ${list.length > 0 && html`<ul class="plain-list overlays" aria-label="Overlays">${list.map(row)}</ul>`}
  `;
}
