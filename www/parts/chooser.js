import { html } from "htm/preact";
import { useRef } from "preact/hooks";
import { chosenFiles } from "../work/files.js";
import { openFiles } from "../work/opening.js";

/** A button that opens files as a drop does. With `onlyLend` they join the loaded game, even if they hold another.
 * @param {{ label: string, id: string, folder?: boolean, onlyLend?: boolean }} props */
export function Chooser({ label, id, folder = false, onlyLend = false }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const open = () => {
    if (!input.current?.files?.length) return;
    openFiles({ files: chosenFiles(input.current.files), onlyLend });
    input.current.value = "";
  };
  return html`
    <button type="button" class="key" onClick=${() => input.current?.click()}>${label}</button>
    <input ref=${input} id=${id} type="file" hidden multiple webkitdirectory=${folder} onChange=${open} />
  `;
}
