import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { SlotCard } from "../../parts/slot-card.js";
import { isSpare, keyOf } from "../../parts/slots.js";

/** @import { Entry, Slot } from "../../parts/slots.js" */

const SLOT_TYPE = "application/x-beebsaga-slot";

/** One slot. Its picture can be dragged to another, and a picture or one PNG file can be dropped on it.
 * @param {{ entry: Entry, rooms: string[], chosen: boolean, onChoose: () => void,
 *   onMove: (from: Slot) => void, onFile: (file: File) => void }} props */
export function Card({ entry: { slot, rgba }, rooms, chosen, onChoose, onMove, onFile }) {
  const [aimedAt, setAimedAt] = useState(false);

  /** Anything else, such as a folder or a game, is left for the page to open.
   * @param {DragEvent} event */
  const takes = ({ dataTransfer: transfer }) => {
    const isOneImage = transfer?.items.length === 1 && transfer.items[0]?.type.startsWith("image/");
    return !isSpare(slot) && Boolean(isOneImage || transfer?.types.includes(SLOT_TYPE));
  };
  /** @param {DragEvent} event */
  const aim = (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    setAimedAt(true);
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    setAimedAt(false);
    if (!takes(event) || !event.dataTransfer) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) onFile(file);
    else onMove(JSON.parse(event.dataTransfer.getData(SLOT_TYPE)));
  };

  return html`
    <${SlotCard}
      ...${{ slot, rooms, rgba, chosen }}
      data-aimed-at=${aimedAt}
      draggable=${Boolean(rgba)}
      onDragStart=${(/** @type {DragEvent} */ event) => event.dataTransfer?.setData(SLOT_TYPE, keyOf(slot))}
      onDragOver=${aim}
      onDragLeave=${() => setAimedAt(false)}
      onDrop=${drop}
      onClick=${onChoose}
    />
  `;
}
