import { html } from "htm/preact";
import { useId, useState } from "preact/hooks";
import { Unanswered } from "../../parts/answer.js";
import { useGradually } from "../../parts/gradually.js";
import { change, changeAndSay, typeInto, useKeptText } from "../../work/changes.js";
import { complain } from "../../work/notices.js";
import { useAnswer } from "../../work/store.js";
import { UnusedEntry } from "./unused.js";

/** @import { Finding, EntryKey, LanguageDetails, EntryRow } from "../../../pkg/beebsaga.js" */

const KINDS = {
  room: "Rooms",
  item: "Items",
  message: "Messages",
  verb: "Verbs",
  noun: "Nouns",
  engine: "The engine's messages",
};
const TO_DO = "to do";
const UNUSED = "unused";
const ENTRIES_A_FRAME = 50;

/** @param {EntryKey} key */
const idOf = ({ kind, original }) => `${kind} ${original}`;
/** @param {string} code */
const htmlLanguage = (code) => code.replace("_", "-");

/** The original and one language, side by side.
 * @param {{ language: LanguageDetails, original: LanguageDetails }} props */
export function Editor({ language, original }) {
  const [shown, setShown] = useState("room");
  // An entry stays among those to do once it is done, so that the list does not move under the translator.
  const [edited, setEdited] = useState(/** @type {string[]} */ ([]));
  const { value: rows, error } = useAnswer("translation", language.code);

  const findingsOf = (/** @type {EntryRow} */ row) =>
    language.findings.filter(({ key }) => key && idOf(key) === idOf(row.key));
  const isToDo = (/** @type {EntryRow} */ row) =>
    (language.progress && !row.text && !row.fallback) ||
    row.status !== "done" ||
    findingsOf(row).length > 0 ||
    edited.includes(idOf(row.key));
  const isWanted = (/** @type {EntryRow} */ row) =>
    row.unused ? shown === UNUSED : shown === TO_DO ? isToDo(row) : row.key.kind === shown;
  const wanted = rows?.filter(isWanted) ?? [];
  const listed = useGradually(wanted, ENTRIES_A_FRAME, shown);
  if (!rows) return html`<${Unanswered} error=${error} />`;

  /** @param {EntryKey} key @param {string} text */
  const commit = (key, text) => {
    setEdited([...edited, idOf(key)]);
    typeInto(`${language.code} ${idOf(key)}`, `Edited the ${language.name}`, "translate", language.code, key, text);
  };
  /** @param {EntryRow} row */
  const accept = ({ key, text }) => {
    setEdited([...edited, idOf(key)]);
    change(`Checked “${text}”`, "translate", language.code, key, text).catch(complain);
  };
  const deleteUnused = () => {
    const keys = wanted.map(({ key }) => key);
    changeAndSay(`Deleted the unused ${language.name}`, "delete_translations", language.code, keys).catch(complain);
  };
  const counts = language.findings.filter(({ fault }) => fault === "incomplete");
  const codes = [original.code, language.code];
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  const show = ({ currentTarget }) => {
    setShown(currentTarget.value);
    setEdited([]);
  };
  return html`
    <section class="panel translations">
      <div class="row">
        <h2>${language.progress ? `${original.name} to ${language.name}` : `Reword the ${original.name}`}</h2>
        <select aria-label="Entries to show" value=${shown} onChange=${show}>
          ${Object.entries(KINDS).map(([kind, name]) => html`<option value=${kind}>${name}</option>`)}
          <option value=${TO_DO}>Untranslated, or to check</option>
          <option value=${UNUSED}>For text that has gone</option>
        </select>
      </div>
      ${counts.length > 0 && html`<p class="notice">${counts.map(({ message }) => message).join(" ")}</p>`}
      ${language.findings.map(({ fault, message }) => fault !== "incomplete" && html`<p class="notice bad">${message}</p>`)}
      ${
        language.respelt.length > 0 &&
        html`<p class="hint">MODE 7 shows ${language.respelt.join(", ")}. The colour displays have these characters.</p>`
      }
      <ul class="plain-list entries scroller">
        ${listed.map((row) =>
          row.unused
            ? html`<${UnusedEntry} key=${idOf(row.key)} row=${row} rows=${rows} language=${language} codes=${codes.map(htmlLanguage)} />`
            : html`<${Entry}
                key=${idOf(row.key)}
                row=${row}
                codes=${codes}
                findings=${findingsOf(row)}
                onCommit=${commit}
                onAccept=${() => accept(row)}
              />`,
        )}
      </ul>
      ${
        shown === UNUSED &&
        listed.length > 1 &&
        html`<p><button type="button" class="key quiet" onClick=${deleteUnused}>Delete them all</button></p>`
      }
      ${listed.length === 0 && html`<p class="hint">There are none.</p>`}
    </section>
  `;
}

/** Text in which a space at either end can be seen.
 * @param {string} text */
const withSpacesShown = (text) =>
  text.split(/(^ +| +$)/).map((part, at) => (at % 2 ? html`<span class="space">${part}</span>` : part));

/** @param {{ row: EntryRow, codes: string[], findings: Finding[], onCommit: (key: EntryKey, text: string) => void,
 *   onAccept: () => void }} props */
function Entry({
  row: { key, text, fallback, notes, status, previous, comments },
  codes,
  findings,
  onCommit,
  onAccept,
}) {
  const id = useId();
  const field = useKeptText(`${codes[1]} ${idOf(key)}`, text);
  const [from, to] = codes.map(htmlLanguage);
  return html`
    <li>
      <label for=${id} lang=${from}>${withSpacesShown(key.original)}</label>
      <textarea
        id=${id}
        ref=${field}
        lang=${to}
        rows=${Math.ceil(key.original.length / 32)}
        placeholder=${fallback ?? ""}
        aria-describedby="${id}-notes"
        aria-invalid=${findings.length > 0}
        onInput=${() => onCommit(key, field.current?.value ?? "")}
      />
      <p id="${id}-notes" class="hint">
        ${notes.join(" ")} ${key.original.endsWith(" ") && " It ends with a space, and so should the translation."}
        ${comments.length > 0 && html` <em>Translator's note: ${comments.join(" ")}</em>`}
        ${findings.map(({ message }) => html` <strong>${message}</strong>`)}
        ${
          status !== "done" &&
          html` <strong>
            To check${previous ? `: it was written for “${previous}”` : ""}.
            ${status === "fuzzy" && " Until then the game shows the original."}
          </strong>${" "}
          <button type="button" class="link" aria-label="Accept “${text}”" onClick=${() => {
            field.current?.focus();
            onAccept();
          }}>Accept</button>`
        }
      </p>
    </li>
  `;
}
