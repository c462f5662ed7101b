import { html } from "htm/preact";
import { useEffect, useRef } from "preact/hooks";

/** A picture from the worker, with crisp pixels.
 * @param {{ rgba: Uint8Array | Uint8ClampedArray, label: string, width?: number }} props */
export function Bitmap({ rgba, label, width = 256 }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const height = rgba.length / 4 / width;
  useEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0);
  }, [rgba, width]);
  return html`<canvas ref=${canvas} class="bitmap" width=${width} height=${height} role="img" aria-label=${label} />`;
}
