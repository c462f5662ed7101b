import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { download, fileStem } from "../download.js";
import { CommandLine, Keypad } from "./controls.js";
import { Game } from "./game.js";
import { Languages } from "./languages.js";
import { Log } from "./log.js";
import { loadModule } from "./module.js";
import { nextTask } from "./next-task.js";
import { Screen } from "./screen.js";
import { playSound } from "./sound.js";
import { preference } from "./storage.js";
import "./player.css";

/** @import { Options } from "./game.js" */
/** @import { Module } from "./module.js" */
/** @typedef {Options & { load?: () => Promise<Module>, onReady?: (game: Game) => void }} Props */

/** A Beeb with a disc in it: screen, command line, buttons and transcript. It boots again when `disc`, `model`,
 * `roms` or `seed` changes, and never takes the focus by itself.
 * @param {Props} props */
export function Player(props) {
  const [game, setGame] = useState(/** @type {Game | Error | undefined} */ (undefined));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    /** @type {Game | undefined} */
    let started;
    let wanted = true;
    (props.load ?? loadModule)()
      .then(async (module) => {
        await nextTask();
        if (!wanted) return;
        started = new Game(module, {
          ...props,
          onPrompt: props.onPrompt && ((turn) => latest.current.onPrompt?.(turn)),
        });
        await nextTask();
        if (!wanted) return;
        setGame(started);
        latest.current.onReady?.(started);
        await nextTask();
        if (wanted) started.resume();
      })
      .catch(setGame);
    return () => {
      wanted = false;
      started?.close();
    };
  }, [props.disc, props.model, props.roms, props.seed]);

  if (game instanceof Error)
    return html`<p class="notice bad" role="alert">The disc cannot be run: ${game.message}</p>`;
  return game ? html`<${Console} game=${game} />` : html`<div class="player"><div class="player-screen" /></div>`;
}

/** @param {{ game: Game }} props */
function Console({ game }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [muted, setMuted] = useState(() => preference("muted"));
  const [, refresh] = useReducer((/** @type {number} */ count) => count + 1, 0);
  useEffect(() => {
    refresh(undefined);
    return game.watch(() => {
      playSound(game, muted);
      refresh(undefined);
    });
  }, [game, muted]);
  const waits = game.status === "prompt" || game.status === "page";
  useEffect(() => void (waits && dispatchEvent(new Event("game-waits"))), [waits]);

  /** A finger turns the page without bringing up the keyboard. @param {PointerEvent} event */
  function tap(event) {
    if (game.status !== "page" || event.pointerType !== "touch") field.current?.focus();
    game.turnPage();
  }
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.current?.requestFullscreen();
  const saveTranscript = () => download(`${fileStem(game.title)}.txt`, String(game.transcript));
  const isGame = game.emulator.isGame();

  return html`
    <div class="player" ref=${root} data-status=${game.status}>
      <div class="player-layout">
        <${Screen} game=${game} onTap=${tap} />
        ${isGame && html`<${Log} game=${game} />`}
        <div class="player-keyboard">
          <${CommandLine} game=${game} field=${field} />
          ${isGame && html`<${Keypad} game=${game} field=${field} />`}
        </div>
        <div class="player-notices" role="alert">
          ${game.status === "halted" && html`<p class="notice bad">The BBC Micro has stopped: ${game.emulator.haltReason()}</p>`}
          ${[...game.notices].map((notice) => html`<p class="notice warning">${notice}</p>`)}
        </div>
        <div class="player-options">
          ${game.languages.length > 1 && html`<${Languages} game=${game} />`}
          <label><input type="checkbox" checked=${game.realTiming} onChange=${() => game.setRealTiming(!game.realTiming)} /> Real disc timing</label>
          <label><input type="checkbox" checked=${!muted} onChange=${() => setMuted(preference("muted", !muted))} /> Sound</label>
          <span>
            ${isGame && html`<button type="button" class="key quiet" aria-label="Download transcript" onClick=${saveTranscript}>Transcript</button>`}
            ${document.fullscreenEnabled && html`<button type="button" class="key quiet" onClick=${toggleFullScreen}>Full screen</button>`}
          </span>
        </div>
      </div>
    </div>
  `;
}
