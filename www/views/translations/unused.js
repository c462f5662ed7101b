import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { changeAndSay } from "../../work/changes.js";
import { complain } from "../../work/notices.js";

/** @import { LanguageDetails, EntryRow } from "../../../pkg/beebsaga.js" */

/** A translation of text that the game no longer has, which can be given to another entry or deleted.
 * @param {{ row: EntryRow, rows: EntryRow[], language: LanguageDetails, codes: string[] }} props */
export function UnusedEntry({ row: { key, text }, rows, language: { code, name }, codes: [from, to] }) {
  const [chosen, setChosen] = useState("");
  const others = rows.filter((row) => row.key.kind === key.kind && !row.unused);
  const groups = { Untranslated: others.filter((row) => !row.text), Translated: others.filter((row) => row.text) };
  const reuse = () =>
    changeAndSay(`Used “${text}” for “${chosen}”`, "reuse_translation", code, key, chosen).catch(complain);
  const remove = () =>
    changeAndSay(`Deleted “${text}” from the ${name}`, "delete_translations", code, [key]).catch(complain);
  return html`
    <li class="unused">
      <span lang=${from}>${key.original}</span>
      <span lang=${to}>${text}</span>
      <div class="row">
        <select
          aria-label="Entry that should have “${text}”"
          value=${chosen}
          onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => setChosen(target.value)}
        >
          <option value="">Choose another ${key.kind}…</option>
          ${Object.entries(groups).map(
            ([label, group]) => html`
              <optgroup label=${label}>
                ${group.map(({ key: { original } }) => html`<option value=${original}>${original}</option>`)}
              </optgroup>
            `,
          )}
        </select>
        <button type="button" class="link" disabled=${!chosen} onClick=${reuse}>Use it there</button>
        <button type="button" class="link" aria-label="Delete “${text}”" onClick=${remove}>Delete</button>
      </div>
    </li>
  `;
}
