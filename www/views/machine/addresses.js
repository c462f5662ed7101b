// Addresses as people type and read them.

import { html } from "htm/preact";

/** @import { Addresses } from "../../../pkg/beebsaga.js" */

/** @param {number} value @param {number} digits */
export const hex = (value, digits) => value.toString(16).toUpperCase().padStart(digits, "0");

/** A label, or hexadecimal with or without `&`, `$` or `0x`.
 * @param {string} text
 * @param {Addresses} labels */
function parseAddress(text, labels) {
  if (Object.hasOwn(labels, text)) return labels[text];
  const digits = /^(?:&|\$|0x)?([\da-f]{1,4})$/i.exec(text)?.[1];
  return digits ? Number.parseInt(digits, 16) : undefined;
}

/** A field for an address. Its suggestions are in the list `machine-labels`.
 * @param {{ label: string, labels: Addresses, onAddress: (address: number) => void }} props */
export function AddressField({ label, labels, onAddress }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    const address = parseAddress(input.value.trim(), labels);
    if (address === undefined) input.setCustomValidity("Give a label, or an address such as &1900.");
    if (!input.reportValidity() || address === undefined) return;
    input.value = "";
    onAddress(address);
  }
  return html`
    <form class="row" onSubmit=${submit}>
      <input
        aria-label=${label}
        placeholder="label or &address"
        list="machine-labels"
        size="16"
        autocapitalize="off"
        spellcheck=${false}
        onInput=${(/** @type {any} */ event) => event.target.setCustomValidity("")}
      />
      <button class="key quiet">${label}</button>
    </form>
  `;
}
