// The page that a link opens, which is also the whole of an exported HTML file.

import { html, render } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import "../theme.css";
import "../parts/parts.css";
import { download, fileStem } from "../download.js";
import { Dialog } from "../parts/dialog.js";
import { fromBase64 } from "./base64.js";
import { loadModule } from "./module.js";
import { nextTask } from "./next-task.js";
import { Player } from "./player.js";
import { Sharing } from "./sharing.js";
import "./page.css";

/** @import { Game } from "./game.js" */
/** @typedef {{ disc: Uint8Array, position?: Uint8Array, language?: string }} Contents */

/** A disc is expanded by so many bytes at a time, until a task has lasted this long. */
const EXPAND_STEP = 256;
const EXPAND_TASK_MS = 10;

/** An exported page holds its link and its wasm module; the site's page has them in its address and beside it. */
const embedded = document.getElementById("embedded");
const link = embedded?.dataset.link ?? location.href;
const site = link.split("#")[0];

/** @returns {Promise<Contents>} */
async function openLink() {
  const { Link } = await loadModule(embedded ? fromBase64(embedded.textContent ?? "") : undefined);
  const parsed = new Link(link);
  let disc;
  while (!disc) {
    await nextTask();
    const end = performance.now() + EXPAND_TASK_MS;
    do disc = parsed.expand(EXPAND_STEP);
    while (!disc && performance.now() < end);
  }
  await nextTask();
  return { disc, position: parsed.position(), language: parsed.language() };
}

/** Typing anywhere on the page goes to the game. @param {KeyboardEvent} event */
function steerKeys(event) {
  const inUse = /** @type {Element} */ (event.target).closest("input:not([type]), select, dialog, [role=application]");
  if (!inUse && /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey) focusGame();
}

function focusGame() {
  const target = document.querySelector(".player [role=application], .player-command input");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Contents} contents */
function Page(contents) {
  const [game, setGame] = useState(/** @type {Game | undefined} */ (undefined));
  const [dialog, setDialog] = useState(/** @type {"share" | "restart" | undefined} */ (undefined));
  const title = game?.title || "A BBC Micro disc";
  const close = () => setDialog(undefined);

  useEffect(() => {
    if (!game) return;
    document.title = title;
    // A phone's keyboard would hide the opening screen, and a frame should not take the focus from its host.
    if (matchMedia("(hover: hover)").matches && window === top) focusGame();
  }, [game]);

  function restart() {
    close();
    game?.restart();
  }
  const saveDisc = () => game && download(`${fileStem(title)}.${game.emulator.discExtension()}`, game.discImage());

  return html`
    <header class="play-bar">
      <h1>${game && title}</h1>
      <button type="button" class="key" onClick=${() => setDialog("restart")}>Start again</button>
      <button type="button" class="key" onClick=${saveDisc}>Download disc</button>
      <button type="button" class="key primary" onClick=${() => setDialog("share")}>Share</button>
    </header>
    <main><${Player} ...${contents} remember onReady=${setGame} /></main>
    <${Footer} />
    ${
      dialog === "share" &&
      html`
        <${Dialog} title="Share ${title}" onClose=${close}>
          <${Sharing}
            title=${title}
            link=${async () => link}
            position=${() => game?.position()}
            site=${embedded ? site : undefined}
          />
        <//>
      `
    }
    ${
      dialog === "restart" &&
      html`
        <${Dialog} title="Start again from the beginning?" onClose=${close}>
          <p>You will lose your place unless you SAVE first. Your saved games stay on the disc.</p>
          <p><button type="button" class="key primary" onClick=${restart}>Yes, start again</button></p>
        <//>
      `
    }
  `;
}

function Footer() {
  return html`
    <footer class="hint">
      Put your own adventure on a BBC Micro disc in the
      ${" "}<a href=${site} target=${embedded ? "_blank" : undefined}>beebsaga workbench</a>.
    </footer>
  `;
}

/** @param {{ error: Error }} props */
function Failure({ error }) {
  return html`
    <header class="play-bar"><h1>This game cannot be opened</h1></header>
    <main>
      <div class="play-failure">
        <samp aria-hidden="true">${"Searching\n\nData?\nRewind tape"}</samp>
        <p class="notice bad" role="alert">${error.message}</p>
      </div>
    </main>
    <${Footer} />
  `;
}

addEventListener("keydown", steerKeys);
openLink().then(
  (contents) => render(html`<${Page} ...${contents} />`, document.body),
  (error) => render(html`<${Failure} error=${error} />`, document.body),
);
