import { html } from "htm/preact";
import { showView } from "../shell/layout.js";
import { update } from "../work/store.js";

/** @import { Place } from "../work/types.js" */

/** Opens the editor at an action, a room or an item.
 * @param {{ place: Place, children?: import("preact").ComponentChildren }} props */
export function SourceLink({ place, children }) {
  const follow = () => {
    update({ place });
    showView("source");
  };
  return html`<button type="button" class="link" onClick=${follow}>${children}</button>`;
}
