import { html } from "htm/preact";
import { Bitmap } from "./bitmap.js";
import { descriptionOf, nameOf } from "./slots.js";
import "./slots.css";

/** @import { Slot } from "./slots.js" */

/** How many cards a long list gains at a time. */
export const CARDS_A_FRAME = 50;

/** One slot in a gallery. Any other properties go to its list item.
 * @param {{ slot: Slot, rooms: string[], rgba?: Uint8Array | null, note?: string, chosen: boolean }} props */
export function SlotCard({ slot, rooms, rgba, note, chosen, ...more }) {
  return html`
    <li class="image-card" ...${more}>
      ${rgba ? html`<${Bitmap} rgba=${rgba} label="Picture: ${nameOf(slot)}" />` : html`<p class="no-image">No picture</p>`}
      <button type="button" aria-pressed=${chosen}>
        <b>${nameOf(slot)}</b> ${descriptionOf(slot, rooms)} ${note && html`<br /><span class="hint">${note}</span>`}
      </button>
    </li>
  `;
}
