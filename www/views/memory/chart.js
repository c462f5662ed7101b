import { html } from "htm/preact";
import { address } from "../../parts/numbers.js";

/** @import { Region } from "../../work/types.js" */

const ROW_BYTES = 1024;
const ROWS = 32;
const ROW_HEIGHT = 12;
const WIDTH = 256;
const LABEL_WIDTH = 46;

/** The 32K drawn to scale, a kilobyte to a row, with the lowest address at the top.
 * @param {{ regions: Region[], lit?: Region, onLight: (region?: Region) => void }} props */
export function Chart({ regions, lit, onLight }) {
  const labelledRows = Array.from({ length: ROWS / 4 }, (_, index) => 4 * index);
  return html`
    <svg
      class="chart"
      viewBox="${-LABEL_WIDTH} -8 ${LABEL_WIDTH + WIDTH + 8} ${ROWS * ROW_HEIGHT + 16}"
      role="img"
      aria-label="The regions in the table, drawn to scale"
      onPointerLeave=${() => onLight()}
    >
      ${labelledRows.map((row) => html`<text x="-6" y=${row * ROW_HEIGHT + 9}>${address(row * ROW_BYTES)}</text>`)}
      ${regions.map(
        (region) => html`
          <path
            class="kind-${region.kind} ${lit && lit !== region ? "dim" : ""}"
            d=${outline(region)}
            onPointerEnter=${() => onLight(region)}
          >
            <title>${region.name}</title>
          </path>
        `,
      )}
    </svg>
  `;
}

/** The edge of a run of bytes that wraps from row to row, as a selection does in a page of text.
 * @param {Region} region */
function outline({ start, length }) {
  const last = start + length - 1;
  const [left, right] = [start % ROW_BYTES, (last % ROW_BYTES) + 1].map((byte) => (byte * WIDTH) / ROW_BYTES);
  const [top, foot] = [start, last].map((at) => Math.floor(at / ROW_BYTES) * ROW_HEIGHT);
  if (top === foot) return `M${left} ${top}H${right}v${ROW_HEIGHT}H${left}z`;
  return `M${left} ${top}H${WIDTH}V${foot}H${right}v${ROW_HEIGHT}H0V${top + ROW_HEIGHT}H${left}z`;
}
