import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { address, figure } from "../../parts/numbers.js";
import { state } from "../../work/store.js";
import { AddressField, hex } from "./addresses.js";
import { useBreakpoints } from "./breakpoints.js";
import { Code, Memory } from "./listings.js";
import { Profile } from "./profile.js";
import { Snapshots } from "./snapshots.js";

/** @import { Addresses, Emulator, Stride } from "../../../pkg/beebsaga.js" */
/** @import { Game } from "../../player/game.js" */

/** While the machine runs, the listings follow it no more often than this. */
const REFRESH_MS = 200;
/** @type {[Stride, string][]} */
const STEPS = [
  ["into", "Step"],
  ["over", "Step over"],
  ["out", "Step out"],
];
const FLAGS = "NV..DIZC";

/** @param {{ game: Game, labels: Addresses }} props */
export function Debugger({ game, labels }) {
  const emulator = /** @type {Emulator} */ (game.emulator);
  const [breakpoints, setBreakpoints] = useBreakpoints(game === state.otherGame ? "other" : state.projectId, labels);
  const [listed, setListed] = useState(/** @type {number | null} */ (null));
  const lastStop = useRef(0);
  useFollowing(game);
  const applyBreakpoints = () => emulator.setBreakpoints(Uint16Array.from(breakpoints));
  // A game that starts again, or goes back, does so on a new machine.
  useLayoutEffect(() => {
    applyBreakpoints();
    return game.watch(applyBreakpoints);
  }, [breakpoints.join()]);

  /** @param {number} at */
  const toggle = (at) =>
    setBreakpoints(breakpoints.includes(at) ? breakpoints.filter((other) => other !== at) : [...breakpoints, at]);
  /** @param {() => void} act */
  const moving = (act) => () => {
    lastStop.current = emulator.registers().cycles;
    setListed(null);
    act();
    game.redraw();
  };
  function run() {
    emulator.carryOn();
    game.resume();
  }
  /** @param {Stride} stride */
  function step(stride) {
    game.pause();
    emulator.step(stride);
  }
  const registers = emulator.registers();
  const names = Object.keys(labels);
  const suggestions = useMemo(() => names.map((name) => html`<option value=${name} />`), [labels]);

  return html`
    <section class="panel debugger" aria-label="Debugger">
      <div class="row">
        <h2>Debugger</h2>
        <button type="button" class="key primary" onClick=${moving(game.paused ? run : () => game.pause())}>
          ${game.paused ? "Run" : "Pause"}
        </button>
        ${STEPS.map(
          ([stride, name]) =>
            html`<button type="button" class="key" onClick=${moving(() => step(stride))}>${name}</button>`,
        )}
      </div>
      <${Registers} ...${registers} since=${game.paused && lastStop.current ? registers.cycles - lastStop.current : 0} />
      <div class="listings">
        <div>
          <${Code} emulator=${emulator} labels=${labels} pc=${registers.pc} from=${listed} breakpoints=${breakpoints} onToggle=${toggle} />
          <${AddressField} label="List code" labels=${labels} onAddress=${setListed} />
          <${AddressField} label="Break at" labels=${labels} onAddress=${(at = 0) => breakpoints.includes(at) || toggle(at)} />
          <div class="row">
            ${breakpoints.map((at) => {
              const name = names.find((name) => labels[name] === at) ?? address(at);
              return html`<button type="button" class="key quiet" aria-label="Remove the breakpoint at ${name}" onClick=${() => toggle(at)}>${name} ×</button>`;
            })}
          </div>
        </div>
        <${Memory} emulator=${emulator} labels=${labels} />
      </div>
      <datalist id="machine-labels">${suggestions}</datalist>
    </section>
    <${Profile} emulator=${emulator} labels=${labels} onRoutine=${setListed} />
    <${Snapshots} game=${game} onRestore=${applyBreakpoints} />
  `;
}

/** Draws again as the machine moves, and pauses it at a breakpoint. It is let go when the debugger closes.
 * @param {Game} game */
function useFollowing(game) {
  const [, refresh] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    const emulator = /** @type {Emulator} */ (game.emulator);
    let timer = 0;
    const show = () => {
      timer = 0;
      refresh(undefined);
    };
    const unwatch = game.watch(() => {
      if (game.paused) refresh(undefined);
      else if (emulator.isHeld()) game.pause();
      else timer ||= window.setTimeout(show, REFRESH_MS);
    });
    return () => {
      unwatch();
      clearTimeout(timer);
      emulator.setBreakpoints(new Uint16Array());
      emulator.endProfile({});
      if (game === state.player) game.resume();
    };
  }, [game]);
}

/** @param {Record<"a" | "x" | "y" | "s" | "pc" | "status" | "cycles" | "since", number>} props */
function Registers({ a, x, y, s, pc, status, cycles, since }) {
  const flags = [...FLAGS].map((flag, at) => (status & (0x80 >> at) ? flag : flag.toLowerCase())).join("");
  const values = { PC: hex(pc, 4), A: hex(a, 2), X: hex(x, 2), Y: hex(y, 2), S: hex(s, 2), Flags: flags };
  return html`
    <dl class="registers">
      ${Object.entries(values).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
      <div><dt>Cycles</dt><dd>${figure(cycles)}${since > 0 && ` (+${figure(since)})`}</dd></div>
    </dl>
  `;
}
