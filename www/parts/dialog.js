import { html } from "htm/preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

/** A modal dialog, open for as long as it is drawn.
 * @param {{ title: string, onClose: () => void, children?: import("preact").ComponentChildren }} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} aria-labelledby=${titleId} closedby="any" onClose=${onClose}>
      <div class="panel">
        <div class="row">
          <h2 id=${titleId}>${title}</h2>
          <button type="button" class="key quiet" onClick=${() => dialog.current?.close()}>Close</button>
        </div>
        ${children}
      </div>
    </dialog>
  `;
}
