import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { download } from "../../download.js";
import { Chooser } from "../../parts/chooser.js";
import { Player } from "../../player/player.js";
import { ask } from "../../work/bridge.js";
import { wholeModule } from "../../work/module.js";
import { complain, update, useStore } from "../../work/store.js";

/** @import { Emulator } from "../../../pkg/beebsaga.js" */
/** @import { Game } from "../../player/game.js" */
/** @import { NamedFile, OtherDisc } from "../../work/types.js" */

/** @param {OtherDisc | null} otherDisc */
const insert = (otherDisc) => update({ otherDisc });

/** A second Beeb, which boots any disc.
 * @param {{ disc: OtherDisc | null, game: Game | null, onFiles: (files: NamedFile[]) => void,
 *   onReady: (game: Game | null) => void }} props */
export function DiscDrive({ disc, game, onFiles, onReady }) {
  const [model, roms] = [useStore("model"), useStore("roms")];
  useLayoutEffect(() => onReady(null), [disc]);
  // Each boot, on another model or after another view, takes the disc as the last one left it.
  useEffect(() => {
    let known = 0;
    return game?.watch(() => {
      const writes = /** @type {Emulator} */ (game.emulator).discWrites();
      if (disc && writes !== known) disc.image = game.discImage();
      known = writes;
    });
  }, [game]);
  const image = useMemo(() => disc?.image, [disc, model, roms]);

  const startBasic = () => ask("blank_disc").then((image) => insert({ stem: "blank", image }), complain);
  return html`
    <section class="panel" aria-label="Any disc">
      <div class="row">
        <h2>Any disc</h2>
        <${Chooser} id="choose-disc" label="Boot a disc" accept=".ssd,.dsd" onFiles=${onFiles} />
        ${roms && !disc && html`<button type="button" class="key" onClick=${startBasic}>Start BASIC</button>`}
        ${disc && html`<button type="button" class="key quiet" onClick=${() => insert(null)}>Eject</button>`}
      </div>
      ${
        disc
          ? html`<${Player} disc=${image} model=${model} roms=${roms ?? undefined} load=${() => wholeModule} onReady=${onReady} />`
          : html`<p class="hint">Drop an .ssd or .dsd here, and it boots with SHIFT-BREAK on a second machine.</p>`
      }
      ${disc && game && html`<${DriveButtons} stem=${disc.stem} game=${game} />`}
    </section>
  `;
}

/** @param {{ stem: string, game: Game }} props */
function DriveButtons({ stem, game }) {
  function pressBreak() {
    /** @type {Emulator} */ (game.emulator).pressBreak();
    game.resume();
  }
  const save = () => download(`${stem}.${game.emulator.discExtension()}`, game.discImage());
  return html`
    <div class="row">
      ${!game.emulator.isGame() && html`<button type="button" class="key" onClick=${pressBreak}>BREAK</button>`}
      <button type="button" class="key" onClick=${() => game.restart()}>Boot again</button>
      <button type="button" class="key quiet" onClick=${save}>Download this disc</button>
      <span class="hint">Click the screen to use the Beeb's keys. End is COPY and F10 is f0.</span>
    </div>
  `;
}
