import { html } from "htm/preact";

/** A length to set beside a number. It says nothing that the number does not, so screen readers pass over it.
 * @param {{ part: number, whole: number, tone?: string }} props */
export function Bar({ part, whole, tone = "" }) {
  const width = `${100 * Math.min(part / whole, 1)}%`;
  return html`<span class="bar ${tone}" aria-hidden="true"><span style=${{ width }} /></span>`;
}
