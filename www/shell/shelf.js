import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog.js";
import { counted } from "../parts/numbers.js";
import { chooseGame, openExample, openWork, removeWork } from "../work/opening.js";
import { clearNotices, complain, update, useStore } from "../work/store.js";

/** @import { Work } from "../work/shelf.js" */

/** @param {number} time */
const date = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** The games that this browser has kept, and the example.
 * @param {{ onClose: () => void }} props */
export function Shelf({ onClose }) {
  const shelf = useStore("shelf");
  const openId = useStore("shelfId");
  /** @param {() => void} open */
  const closing = (open) => () => {
    clearNotices();
    open();
    onClose();
  };
  return html`
    <${Dialog} title="My games" onClose=${onClose}>
      <p class="hint">
        Every game that you open or change is kept in this browser, and nowhere else. For a copy of your own, download
        its project from the Disc view.
      </p>
      <ul class="plain-list games">
        ${shelf.map(
          (work) => html`
            <li key=${work.id}>
              <button type="button" class="game" onClick=${closing(() => work.id === openId || openWork(work))}>
                <strong>${work.title}</strong>
                <span class="hint">${work.id === openId ? "Open now" : date(work.savedAt)}</span>
              </button>
              ${work.id !== openId && html`<${Remove} work=${work} />`}
            </li>
          `,
        )}
        <li>
          <button type="button" class="game" onClick=${closing(openExample)}>
            <strong>The example</strong>
            <span class="hint">A fresh copy</span>
          </button>
        </li>
      </ul>
    <//>
  `;
}

/** @param {{ work: Work }} props */
function Remove({ work }) {
  const [asked, setAsked] = useState(false);
  const press = () => (asked ? removeWork(work.id).catch(complain) : setAsked(true));
  return html`
    <button type="button" class="key ${asked ? "primary" : "quiet"}" onClick=${press} onBlur=${() => setAsked(false)}>
      ${asked ? "Delete for good" : "Delete"}<span class="unseen"> ${work.title}</span>
    </button>
  `;
}

/** Asks which game to load, when a drop held several. */
export function Choice() {
  const games = useStore("choice");
  if (!games) return null;
  const areEditions = games.every(({ title }) => title === games[0]?.title);
  return html`
    <${Dialog} title="Which of these ${games.length} games?" onClose=${() => update({ choice: null })}>
      ${areEditions && html`<p class="hint">They are editions of one game, and their wording may differ. Any will make a disc.</p>`}
      <ul class="plain-list games">
        ${games.map(
          ({ title, file, format, pictures }, index) => html`
            <li>
              <button type="button" class="game" onClick=${() => chooseGame(index)}>
                <strong>${title}</strong>
                <span class="hint">${file} · ${format} · ${counted(pictures, "picture")}</span>
              </button>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}
