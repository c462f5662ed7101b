import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { download, fileStem } from "../../download.js";
import { Unanswered } from "../../parts/answer.js";
import { Bitmap } from "../../parts/bitmap.js";
import { ImageChooser } from "../../parts/chooser.js";
import { counted } from "../../parts/numbers.js";
import { sentence } from "../../parts/sentence.js";
import { ask } from "../../work/bridge.js";
import { originalOf } from "../../work/images.js";
import { complain } from "../../work/notices.js";
import { useAnswer, useStore } from "../../work/store.js";
import { putImage, removePicture } from "./actions.js";
import { DrawingColours, ImageColours } from "./colours.js";
import { CropDialog } from "./crop.js";
import { OverlayList, PlacedOverlays, useOverlays } from "./overlays.js";
import { descriptionOf, isSpare, keyOf, nameOf, roomOf } from "./slots.js";

/** @import { Card, Rendering, Slot, Study } from "../../../pkg/beebsaga.js" */

const FIELD_MS = 20;

/** The cover is part of the title page, and has no cost of its own.
 * @param {Rendering} shown */
export const costOf = ({ bytes, milliseconds }) =>
  bytes ? `${counted(bytes, "byte")}, ${(milliseconds / 1000).toFixed(2)} s` : "";

/** @param {Rendering | null} shown */
export const notesOn = (shown) => shown?.notes.map(sentence).join(" ");

/** @typedef {{ slot: Slot, places: Card[], rooms: string[], teletext: boolean, onEdit: (study: Study) => void,
 *   onChoose: (slot?: Slot) => void, onMove: (to: Slot) => void }} Props */

/** The last picture stays, out of reach, until the next has come, so that the cards below do not jump.
 * @param {Props} props */
export function Details(props) {
  const { value: study, error } = useAnswer("study", props.slot, props.teletext, false);
  if (!study) return html`<${Unanswered} error=${error} />`;
  return html`
    <div class="picture-details" inert=${keyOf(study.slot) !== keyOf(props.slot)}>
      <${Picture} ...${props} key=${keyOf(study.slot)} slot=${study.slot} study=${study} />
    </div>
  `;
}

/** One picture beside its original, with all that can be done to it.
 * @param {Props & { study: Study }} props */
function Picture({ slot, study, places, rooms, teletext, onEdit, onChoose, onMove }) {
  const title = useStore("project")?.title ?? "";
  const overlays = useOverlays(roomOf(slot));
  const [field, play] = useFilm(study);
  const [isCropping, setCropping] = useState(false);
  const { shown, drawing, image } = study;
  const original = originalOf(image?.source ?? null);
  /** @param {string} label @param {() => unknown} onClick @param {string} [kind] */
  const key = (label, onClick, kind = "") =>
    html`<button type="button" class="key ${kind}" onClick=${onClick}>${label}</button>`;
  const watch = () => ask("study", slot, teletext, true).then((filmed) => play(filmed.shown?.fields ?? []), complain);
  const save = () =>
    ask("picture_png", slot, teletext).then(
      (png) => download(`${fileStem(`${title} ${nameOf(slot)}`)}.png`, png),
      complain,
    );
  const making = html`
    ${key(drawing ? "Edit the drawing" : image ? "Trace it" : "Draw a picture", () => onEdit(study))}
    <${ImageChooser} label="Choose an image" id="choose-image" onFile=${(/** @type {File} */ file) => putImage(slot, file)} />
  `;
  const overlayList = overlays && html`<${OverlayList} ...${overlays} hasPicture=${Boolean(drawing || image)} />`;
  if (!drawing && !image) {
    return html`
      <div class="row">${making} <span class="hint">Or drop or paste an image here.</span></div>
      ${overlayList}
    `;
  }

  const isTeletext = teletext || slot === "cover";
  return html`
    <div class="image-previews">
      <figure>
        <div class="with-overlays">
          <${Bitmap} rgba=${study.original} label="The original" />
          ${overlays && html`<${PlacedOverlays} ...${overlays} />`}
        </div>
        <figcaption><b>Original</b></figcaption>
      </figure>
      ${
        shown &&
        html`
          <figure class="picture-shown" aria-busy=${Boolean(field)}>
            <${Bitmap} rgba=${field ?? shown.rgba} label="As the BBC shows it" />
            <figcaption><b>${isTeletext ? "In MODE 7" : "In four colours"}</b> <span class="whole">${costOf(shown)}</span></figcaption>
          </figure>
        `
      }
    </div>
    ${notesOn(shown) && html`<p class="hint">${notesOn(shown)}</p>`}
    <div class="row">
      ${!isSpare(slot) && making} ${original && key("Crop", () => setCropping(true))}
      ${shown && drawing && !isTeletext && key("Watch it drawn", watch, "quiet")} ${shown && key("Save as PNG", save, "quiet")}
    </div>
    ${shown && html`<${drawing ? DrawingColours : ImageColours} study=${study} />`}
    <div class="row fields">
      <${Destination} slot=${slot} places=${places} rooms=${rooms} onMove=${onMove} />
      ${key(isSpare(slot) ? "Delete" : "Move to the tray", () => removePicture(slot).then(onChoose, complain), "quiet")}
    </div>
    ${overlayList}
    ${isCropping && original && html`<${CropDialog} slot=${slot} file=${original} onClose=${() => setCropping(false)} />`}
  `;
}

/** Does what dragging a card does. It offers the first room that has no picture.
 * @param {{ slot: Slot, places: Card[], rooms: string[], onMove: (to: Slot) => void }} props */
function Destination({ slot, places, rooms, onMove }) {
  const others = places.filter((other) => keyOf(other.slot) !== keyOf(slot));
  const [target, setTarget] = useState(
    Math.max(
      others.findIndex((other) => !other.rgba && other.slot !== "cover"),
      0,
    ),
  );
  return html`
    <label class="field wide">
      Move to
      <select onChange=${(/** @type {{ target: HTMLSelectElement }} */ event) => setTarget(event.target.selectedIndex)}>
        ${others.map(({ slot: other }, at) => html`<option selected=${at === target}>${nameOf(other)}: ${descriptionOf(other, rooms)}</option>`)}
      </select>
    </label>
    <button type="button" class="key quiet" disabled=${!others[target]} onClick=${() => onMove(others[target].slot)}>Move</button>
  `;
}

/** Gives the field that is due, if a film is playing, and a way to play one. A new subject stops it.
 * @param {unknown} subject
 * @returns {[Uint8Array | undefined, (fields: Uint8Array[]) => void]} */
function useFilm(subject) {
  const [fields, setFields] = useState(/** @type {Uint8Array[]} */ ([]));
  const [due, setDue] = useState(/** @type {Uint8Array | undefined} */ (undefined));
  useEffect(() => setFields([]), [subject]);
  useEffect(() => {
    const start = performance.now();
    let request = 0;
    const show = () => {
      const field = fields[Math.floor((performance.now() - start) / FIELD_MS)];
      setDue(field);
      if (field) request = requestAnimationFrame(show);
    };
    show();
    return () => cancelAnimationFrame(request);
  }, [fields]);
  return [due, setFields];
}
