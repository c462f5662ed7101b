import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { Bar } from "../../parts/bar.js";
import { figure, percent } from "../../parts/numbers.js";
import { complain } from "../../work/store.js";

/** @import { Addresses, Emulator } from "../../../pkg/beebsaga.js" */
/** @import { Routine } from "../../../pkg/beebsaga.js" */

const CYCLES_PER_MS = 2000;

/** Cycles by routine: for one command of a game, or for whatever runs between two clicks.
 * @param {{ emulator: Emulator, labels: Addresses, onRoutine: (address: number) => void }} props */
export function Profile({ emulator, labels, onRoutine }) {
  const [routines, setRoutines] = useState(/** @type {Routine[] | null} */ (null));
  const [recording, setRecording] = useState(false);

  function record() {
    if (recording) setRoutines(emulator.endProfile(labels));
    else emulator.startProfile();
    setRecording(!recording);
  }
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function tryCommand(event) {
    event.preventDefault();
    try {
      setRoutines(emulator.profileCommand(labels, String(new FormData(event.currentTarget).get("command"))));
    } catch (error) {
      complain(error);
    }
  }

  return html`
    <section class="panel" aria-label="Profile">
      <div class="row">
        <h2>Profile</h2>
        <button type="button" class="key" onClick=${record}>${recording ? "Stop recording" : "Record"}</button>
      </div>
      ${
        emulator.isGame() &&
        html`
          <form class="row" onSubmit=${tryCommand}>
            <input name="command" aria-label="Command to profile" defaultValue="look" maxlength="60" autocapitalize="off" />
            <button class="key quiet">Profile this turn</button>
            <span class="hint">It runs on a copy of the game. A move also profiles its picture.</span>
          </form>
        `
      }
      ${routines && html`<${Routines} routines=${routines} onRoutine=${onRoutine} />`}
    </section>
  `;
}

/** @param {{ routines: Routine[], onRoutine: (address: number) => void }} props */
function Routines({ routines, onRoutine }) {
  const total = routines.reduce((sum, routine) => sum + routine.cycles, 0);
  return html`
    <p role="status">${figure(total)} cycles, or ${figure(Math.round(total / CYCLES_PER_MS))} ms on a Beeb.</p>
    <div class="scroller">
      <table>
        <thead>
          <tr>
            <th>Routine</th>
            <th class="number">Calls</th>
            <th class="number">Own cycles</th>
            <th class="number" colspan="2">Share</th>
          </tr>
        </thead>
        <tbody>
          ${routines.map(
            ({ name, address, cycles, calls }) => html`
              <tr>
                <th scope="row"><button type="button" class="link" onClick=${() => onRoutine(address)}>${name}</button></th>
                <td class="number">${figure(calls)}</td>
                <td class="number">${figure(cycles)}</td>
                <td class="gauge"><${Bar} part=${cycles} whole=${total} /></td>
                <td class="number">${percent(cycles, total)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
  `;
}
