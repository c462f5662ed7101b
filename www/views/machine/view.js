import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { droppedFiles } from "../../work/files.js";
import { complain, useAnswer, useStore } from "../../work/store.js";
import { Debugger } from "./debugger.js";
import { DiscDrive, heldDisc, isDiscImage, readDisc } from "./drive.js";
import { RomPanel } from "./rom-panel.js";
import { addRoms } from "./roms.js";
import "./view.css";

/** @import { Game } from "../../player/game.js" */
/** @import { NamedFile } from "../../work/types.js" */

const NO_LABELS = {};

/** The Beeb itself: the user's ROMs, a drive for any disc, and a debugger for whichever disc is running. */
export default function Machine() {
  const [disc, setDisc] = useState(heldDisc);
  const [other, setOther] = useState(/** @type {Game | null} */ (null));
  const player = useStore("player");
  const game = disc ? other : player;

  /** @param {NamedFile[]} files */
  async function take(files) {
    const image = files.find(isDiscImage);
    const rest = files.filter((file) => !isDiscImage(file));
    if (rest.length) await addRoms(rest).catch((error) => image || complain(error));
    if (image) await readDisc(image).then(setDisc, complain);
  }
  /** @param {DragEvent} event */
  function drop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    droppedFiles(event.dataTransfer).then(take, complain);
  }

  return html`
    <div class="machine" onDrop=${drop}>
      <${RomPanel} onFiles=${take} />
      <${DiscDrive} disc=${disc} game=${other} onFiles=${take} onDisc=${setDisc} onReady=${setOther} />
      ${game && (disc ? html`<${Debugger} key=${game} game=${game} labels=${NO_LABELS} />` : html`<${EngineDebugger} key=${game} game=${game} />`)}
    </div>
  `;
}

/** @param {{ game: Game }} props */
function EngineDebugger({ game }) {
  const labels = useAnswer("labels", useStore("model")).value;
  return labels && html`<${Debugger} game=${game} labels=${labels} />`;
}
