import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Bitmap } from "../../parts/bitmap.js";

/** @import { Point } from "./types.js" */

const WIDTH = 256;
const HEIGHT = 96;
/** How near, in CSS pixels, a mouse or a finger must come to a corner to be drawn to it. */
const SNAP = { mouse: 5, finger: 9 };
const LONG_STEP = 8;

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/** @param {number} value @param {number} size */
const within = (value, size) => Math.min(Math.max(Math.floor(value), 0), size - 1);

/** @param {Point} point @param {[number, number]} step @param {number} [times] */
export const stepped = ({ x, y }, [across, down], times = 1) => ({
  x: within(x + across * times, WIDTH),
  y: within(y + down * times, HEIGHT),
});

/** The picture under edit, with a cursor that follows the pointer and the arrow keys.
 * @param {{ rgba: Uint8Array, cursor: Point, guides: [Point, Point][], corners: Point[], onCursor: (point: Point) => void,
 *   onPress: (point: Point) => void, onRelease: (point: Point) => void, onMark: () => void }} props */
export function Sheet({ rgba, cursor, guides, corners, onCursor, onPress, onRelease, onMark }) {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.focus(), []);

  /** @param {PointerEvent} event */
  const follow = ({ currentTarget, clientX, clientY, pointerType }) => {
    const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const scale = WIDTH / box.width;
    const free = stepped({ x: 0, y: 0 }, [clientX - box.left, clientY - box.top], scale);
    const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - free.x, y - free.y);
    const reach = (pointerType === "touch" ? SNAP.finger : SNAP.mouse) * scale;
    const [point = free] = corners
      .filter((corner) => distance(corner) <= reach)
      .sort((a, b) => distance(a) - distance(b));
    onCursor(point);
    return point;
  };
  /** @param {PointerEvent} event */
  const press = (event) => {
    if (event.button !== 0) return;
    sheet.current?.setPointerCapture(event.pointerId);
    onPress(follow(event));
  };
  /** @param {PointerEvent} event */
  const release = (event) => sheet.current?.hasPointerCapture(event.pointerId) && onRelease(follow(event));
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) onCursor(stepped(cursor, arrow, event.shiftKey ? LONG_STEP : 1));
    else if (event.key === "Enter" || event.key === " ") onMark();
    else return;
    event.preventDefault();
  };

  const cross = `M${cursor.x - 5} ${cursor.y}h3.5m3 0h3.5M${cursor.x} ${cursor.y - 5}v3.5m0 3v3.5`;
  const path = cross + guides.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");
  return html`
    <div
      ref=${sheet}
      class="sheet"
      role="application"
      tabindex="0"
      aria-label="Drawing sheet"
      aria-describedby="tool-help sheet-help"
      onPointerDown=${press}
      onPointerMove=${follow}
      onPointerUp=${release}
      onKeyDown=${key}
    >
      <${Bitmap} rgba=${rgba} label="The drawing" />
      <svg viewBox="-0.5 -0.5 ${WIDTH} ${HEIGHT}" aria-hidden="true"><path d=${path} /><path d=${path} /></svg>
    </div>
  `;
}
