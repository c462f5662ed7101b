import { html } from "htm/preact";
import { update } from "../work/store.js";

/** @import { Place } from "../work/types.js" */

/** Opens the editor at an action, a room or an item.
 * @param {{ place: Place, children?: import("preact").ComponentChildren }} props */
export function SourceLink({ place, children }) {
  return html`<button type="button" class="link" onClick=${() => update({ view: "source", place })}>${children}</button>`;
}
