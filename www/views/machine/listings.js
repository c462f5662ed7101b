// Memory, as code and as bytes.

import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";
import { address } from "../../parts/numbers.js";
import { AddressField, hex } from "./addresses.js";

/** @import { Addresses, Emulator } from "../../../pkg/beebsaga.js" */

/** A label takes a line of its own. */
const CODE_LINES = 16;
/** The listing moves on when fewer instructions than this follow the next one to run. */
const ROWS_AHEAD = 3;
const MEMORY_ROWS = 16;
const ROW_BYTES = 8;

/** Lists from `from`, or else follows the program counter, keeping still while that is in sight.
 * @param {{ emulator: Emulator, labels: Addresses, pc: number, from: number | null, breakpoints: number[],
 *   onToggle: (address: number) => void }} props */
export function Code({ emulator, labels, pc, from, breakpoints, onToggle }) {
  const top = useRef(pc);
  /** @param {number} start */
  const list = (start) => {
    const all = emulator.disassemble(labels, start, CODE_LINES);
    let lines = 0;
    return all.filter((row) => {
      lines += row.label ? 2 : 1;
      return lines <= CODE_LINES;
    });
  };
  let rows = list(from ?? top.current);
  if (from === null && !rows.slice(0, -ROWS_AHEAD).some((row) => row.address === pc)) rows = list(pc);
  top.current = rows[0].address;

  return html`
    <ol class="listing code plain-list" aria-label="Disassembly">
      ${rows.map(
        (row) => html`
          <li aria-current=${row.address === pc ? "step" : undefined}>
            ${row.label && html`<b>${row.label}:</b>`}
            <button
              type="button"
              aria-label="Breakpoint at ${address(row.address)}"
              aria-pressed=${breakpoints.includes(row.address)}
              onClick=${() => onToggle(row.address)}
            >
              ${hex(row.address, 4)}
            </button>
            <span class="bytes">${row.bytes.map((byte) => hex(byte, 2)).join(" ")}</span>
            <span>${row.text}</span>
          </li>
        `,
      )}
    </ol>
  `;
}

/** @param {{ emulator: Emulator, labels: Addresses }} props */
export function Memory({ emulator, labels }) {
  const [start, setStart] = useState(0);
  /** @param {number} rows */
  const after = (rows) => (start + rows * ROW_BYTES) & 0xffff;
  const lines = Array.from({ length: MEMORY_ROWS }, (_, row) => {
    const bytes = [...emulator.memory(after(row), ROW_BYTES)];
    const text = String.fromCharCode(...bytes).replace(/[^ -~]/g, "·");
    return `${hex(after(row), 4)}  ${bytes.map((byte) => hex(byte, 2)).join(" ")}  ${text}`;
  });
  return html`
    <div>
      <pre class="listing memory-dump" role="group" aria-label="Memory">${lines.join("\n")}</pre>
      <${AddressField} label="Show memory" labels=${labels} onAddress=${setStart} />
      <div class="row">
        <button type="button" class="key quiet" onClick=${() => setStart(after(-MEMORY_ROWS))}>Lower</button>
        <button type="button" class="key quiet" onClick=${() => setStart(after(MEMORY_ROWS))}>Higher</button>
      </div>
    </div>
  `;
}
