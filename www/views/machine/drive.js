import { html } from "htm/preact";
import { useEffect, useMemo } from "preact/hooks";
import { download } from "../../download.js";
import { Chooser } from "../../parts/chooser.js";
import { Player } from "../../player/player.js";
import { ask } from "../../work/bridge.js";
import { wholeModule } from "../../work/module.js";
import { complain, useStore } from "../../work/store.js";

/** @import { Game } from "../../player/game.js" */
/** @import { NamedFile } from "../../work/types.js" */
/** @typedef {{ stem: string, image: Uint8Array }} Disc */

const EXTENSION = /\.[sd]sd$/i;
/** Well over two sides of 80 tracks. */
const MOST_BYTES = 1 << 20;

/** The disc in the drive, with all that has been written to it. It stays when another view is shown.
 * @type {Disc | null} */
let held = null;
export const heldDisc = () => held;

/** @param {NamedFile} file */
export const isDiscImage = ({ name }) => EXTENSION.test(name);

/** @param {NamedFile} named
 * @returns {Promise<Disc>} */
export async function readDisc({ file }) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be an Acorn DFS disc image.`);
  return { stem: file.name.replace(EXTENSION, ""), image: new Uint8Array(await file.arrayBuffer()) };
}

/** A second Beeb, which boots any disc.
 * @param {{ disc: Disc | null, game: Game | null, onFiles: (files: NamedFile[]) => void,
 *   onDisc: (disc: Disc | null) => void, onReady: (game: Game | null) => void }} props */
export function DiscDrive({ disc, game, onFiles, onDisc, onReady }) {
  const [model, roms] = [useStore("model"), useStore("roms")];
  useEffect(() => {
    held = disc;
    onReady(null);
  }, [disc]);
  // Each boot, on another model or after another view, takes the disc as the last one left it.
  useEffect(() => {
    let known = 0;
    return game?.watch(() => {
      const writes = game.emulator.discWrites();
      if (disc && writes !== known) disc.image = game.discImage();
      known = writes;
    });
  }, [game]);
  const image = useMemo(() => disc?.image, [disc, model, roms]);

  const startBasic = () => ask("blank_disc").then((image) => onDisc({ stem: "blank", image }), complain);
  return html`
    <section class="panel" aria-label="Any disc">
      <div class="row">
        <h2>Any disc</h2>
        <${Chooser} id="choose-disc" label="Boot a disc" accept=".ssd,.dsd" onFiles=${onFiles} />
        ${roms && !disc && html`<button type="button" class="key" onClick=${startBasic}>Start BASIC</button>`}
        ${disc && html`<button type="button" class="key quiet" onClick=${() => onDisc(null)}>Eject</button>`}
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
    game.emulator.pressBreak();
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
