import { html } from "htm/preact";
import { sentence } from "./sentence.js";

/** What a view shows while it has no answer from the worker: the error, or a sign that appears after a moment.
 * @param {{ error?: string }} props */
export function Unanswered({ error }) {
  return error
    ? html`<p class="notice bad" role="alert">${sentence(error)}</p>`
    : html`<p class="hint waiting">Working…</p>`;
}
