import { html } from "htm/preact";
import { useEffect, useRef } from "preact/hooks";
import { sentence } from "../parts/sentence.js";
import { openFiles, startNewGame } from "../work/opening.js";
import { complain, state, update, useStore } from "../work/store.js";

/** @import { Encoding, Problem } from "../work/types.js" */

const MOST_SHOWN = 6;
/** @type {[Encoding, string][]} */
const ENCODINGS = [
  ["windows-1252", "Read as Windows-1252"],
  ["cp437", "Read as MS-DOS (CP437)"],
];

/** What went wrong with the last drop or action, and what a drop added to the loaded game. */
export function Problems() {
  const problems = useStore("problems");
  const news = useStore("news");
  const region = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (problems.length || news) region.current?.scrollIntoView({ block: "nearest" });
  }, [problems, news]);
  /** @param {Partial<typeof state>} cleared */
  const dismiss = (cleared) =>
    html`<button type="button" class="key quiet" onClick=${() => update(cleared)}>Dismiss</button>`;
  return html`
    <div ref=${region} class="problems" role="alert">
      ${
        problems.length > 0 &&
        html`
          <div class="notice bad">
            <ul class="plain-list">
              ${problems.slice(0, MOST_SHOWN).map((problem) => html`<li>${place(problem)}${problem.file ? problem.message : sentence(problem.message)}</li>`)}
              ${problems.length > MOST_SHOWN && html`<li>…and ${problems.length - MOST_SHOWN} more.</li>`}
            </ul>
            <div class="row">
              ${problems.some((problem) => problem.wrongEncoding) && ENCODINGS.map(rereadButton)}
              ${problems.map(mendButton).find(Boolean)} ${dismiss({ problems: [] })}
            </div>
          </div>
        `
      }
      ${news && html`<div class="notice good"><p>${news}</p>${dismiss({ news: null })}</div>`}
    </div>
  `;
}

/** @param {Problem} problem */
function place({ file, span }) {
  return file && html`<strong>${file}${span && `, line ${span.line}`}:</strong>${" "}`;
}

/** @param {[Encoding, string]} choice */
function rereadButton([encoding, label]) {
  return html`<button type="button" class="key" onClick=${() => openFiles({ ...state.drop, encoding })}>${label}</button>`;
}

/** Source with mistakes in it is no game yet, but the editor can hold it.
 * @param {Problem} problem */
function mendButton({ file, span, wrongEncoding }) {
  const source = state.drop.files.find(({ name }) => name === file && /\.sck$/i.test(name));
  if (!source || !span || wrongEncoding) return null;
  const mend = () => source.file.text().then(startNewGame, complain);
  return html`<button type="button" class="key" onClick=${mend}>Mend it in the editor</button>`;
}
