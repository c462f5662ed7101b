import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { PngChooser } from "../../parts/chooser.js";
import { descriptionOf, isSpare, keyOf, nameOf } from "../../parts/slots.js";
import { Previews } from "./previews.js";

/** @import { Entry, Slot } from "../../parts/slots.js" */

/** The chosen slot: its previews, and buttons for all that dragging does.
 * @param {{ entry: Entry, places: Entry[], rooms: string[], onMove: (to: Slot) => void,
 *   onFile: (file: File) => void, onRemove: () => void }} props */
export function Chosen({ entry: { slot, rgba, dither }, places, rooms, onMove, onFile, onRemove }) {
  const others = places.filter((other) => keyOf(other.slot) !== keyOf(slot));
  const firstEmpty = others.findIndex((other) => !other.rgba);
  const [target, setTarget] = useState(Math.max(firstEmpty, 0));
  const destination = others[target]?.slot;

  const moving = html`
    <label class="field wide">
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
  const choosing = html`<${PngChooser} onFile=${onFile} />`;
  return html`
    ${rgba && dither && html`<${Previews} slot=${slot} rgba=${rgba} dither=${dither} />`}
    ${rgba && !dither && html`<p class="hint">This is a line picture. The Pictures view shows and edits it.</p>`}
    <div class="row fields">${rgba && moving} ${!isSpare(slot) && choosing}</div>
  `;
}
