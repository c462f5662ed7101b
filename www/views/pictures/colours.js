import { html } from "htm/preact";
import { change } from "../../work/changes.js";
import { complain } from "../../work/notices.js";
import { editDrawing } from "./actions.js";
import { phraseOf } from "./slots.js";

/** @import { Colour, Dither, Edit, Study } from "../../../pkg/beebsaga.js" */

/** @type {Colour[]} */
export const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/** The fills are in order of area. */
const ORDINALS = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];
/** @type {[Dither, string][]} */
const DITHERS = [
  ["ordered", "Patterns"],
  ["diffusion", "Scattered, for photographs"],
  ["none", "None"],
];

/** @param {string} label @param {Colour} colour @param {(colour: Colour) => unknown} onChoose */
function choice(label, colour, onChoose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => onChoose(/** @type {Colour} */ (target.value));
  return html`
    <label class="field colour-choice" data-colour=${colour}>
      ${label}
      <select value=${colour} onChange=${choose}>${COLOURS.map((name) => html`<option>${name}</option>`)}</select>
    </label>
  `;
}

/** @param {Study} study @param {Colour[] | null} colours */
const chooseFour = ({ slot }, colours) =>
  change(`Changed the colours of ${phraseOf(slot)}`, "set_picture_colours", slot, colours).catch(complain);

/** @param {Study} study */
const bestFour = (study) =>
  study.colours &&
  html`<button type="button" class="key quiet" onClick=${() => chooseFour(study, null)}>Use the best four</button>`;

/** One control for each part of a drawing. They change the drawing itself, so they hold on every display.
 * @param {{ study: Study }} props */
export function DrawingColours({ study }) {
  const { background = "black", ink = "white", fills = [] } = study.drawing ?? {};
  const apply = (/** @type {Edit} */ edit) => editDrawing(study.slot, edit).catch(complain);
  return html`
    <div class="row fields" role="group" aria-label="Colours">
      ${choice("Background", background, (background) => apply({ background }))}
      ${choice("Lines", ink, (ink) => apply({ ink }))}
      ${fills.map((old, at) => choice(`${ORDINALS[at]} fill`, old, (wanted) => apply({ recolour: [old, wanted] })))}
      ${bestFour(study)}
    </div>
  `;
}

/** The four colours that an image is shown in, and how it makes up the rest.
 * @param {{ study: Study }} props */
export function ImageColours({ study }) {
  const { slot, image } = study;
  const palette = study.colours ?? image?.palette ?? [];
  /** @param {{ target: { value: Dither } }} event */
  const dither = ({ target }) =>
    change(`Changed the dithering of ${phraseOf(slot)}`, "set_dither", slot, target.value).catch(complain);
  const ditherAll = () =>
    image && change("Changed every image's dithering", "set_dither", null, image.dither).catch(complain);
  return html`
    <div class="row fields" role="group" aria-label="Colours">
      ${palette.map((colour, at) => choice(`Colour ${at + 1}`, colour, (wanted) => chooseFour(study, palette.with(at, wanted))))}
      ${bestFour(study)}
    </div>
    <div class="row fields">
      <label class="field">
        Dithering
        <select value=${image?.dither} onChange=${dither}>${DITHERS.map(([id, name]) => html`<option value=${id}>${name}</option>`)}</select>
      </label>
      <button type="button" class="key quiet" onClick=${ditherAll}>Use this for every image</button>
    </div>
  `;
}
