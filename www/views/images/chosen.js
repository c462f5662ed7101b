import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";
import { Previews } from "./previews.js";
import { descriptionOf, isSpare, keyOf, nameOf } from "./slots.js";

/** @import { Entry, Slot } from "./slots.js" */

/** The chosen slot: its previews, and buttons for all that dragging does.
 * @param {{ entry: Entry, places: Entry[], rooms: string[], onMove: (to: Slot) => void,
 *   onFile: (file: File) => void, onRemove: () => void }} props */
export function Chosen({ entry: { slot, rgba, dither }, places, rooms, onMove, onFile, onRemove }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const others = places.filter((other) => keyOf(other.slot) !== keyOf(slot));
  const firstEmpty = others.findIndex((other) => !other.rgba);
  const [target, setTarget] = useState(Math.max(firstEmpty, 0));
  const destination = others[target]?.slot;

  const takeFile = () => {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    onFile(file);
    input.current.value = "";
  };
  const moving = html`
    <label class="field">
      Move to
      <select onChange=${(/** @type {{ target: HTMLSelectElement }} */ event) => setTarget(event.target.selectedIndex)}>
        ${others.map(({ slot: other }, at) => html`<option selected=${at === target}>${nameOf(other)}: ${descriptionOf(other, rooms)}</option>`)}
      </select>
    </label>
    <button type="button" class="key" disabled=${!destination} onClick=${() => destination && onMove(destination)}>
      Move
    </button>
    <button type="button" class="key quiet" onClick=${onRemove}>${isSpare(slot) ? "Delete" : "Set aside"}</button>
  `;
  const choosing = html`
    <button type="button" class="key quiet" onClick=${() => input.current?.click()}>Choose a PNG for it</button>
    <input ref=${input} id="choose-image" type="file" accept="image/png" hidden onChange=${takeFile} />
  `;
  return html`
    ${rgba && dither && html`<${Previews} slot=${slot} rgba=${rgba} dither=${dither} />`}
    ${rgba && !dither && html`<p class="hint">This is a line picture. The Pictures view shows and edits it.</p>`}
    <div class="row image-actions">${rgba && moving} ${!isSpare(slot) && choosing}</div>
  `;
}
