import { html } from "htm/preact";

/** @import { Colour } from "./types.js" */

/** @type {Colour[]} */
export const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** @param {{ label: string, colour: Colour, onChoose: (colour: Colour) => void }} props */
export function ColourChoice({ label, colour, onChoose }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => onChoose(/** @type {Colour} */ (target.value));
  return html`
    <label class="field colour-choice" data-colour=${colour}>
      ${label}
      <select value=${colour} onChange=${choose}>${COLOURS.map((name) => html`<option>${name}</option>`)}</select>
    </label>
  `;
}
