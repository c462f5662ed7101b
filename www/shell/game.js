import { html } from "htm/preact";
import { useMemo, useState } from "preact/hooks";
import { download, fileStem } from "../download.js";
import { Dialog } from "../parts/dialog.js";
import { MODEL_NAMES } from "../parts/models.js";
import { counted, figure } from "../parts/numbers.js";
import { sentence } from "../parts/sentence.js";
import { Player } from "../player/player.js";
import { Sharing } from "../player/sharing.js";
import { ask } from "../work/bridge.js";
import { wholeModule } from "../work/module.js";
import { newGame, state, update, useStore } from "../work/store.js";
import { showView } from "./layout.js";
import { LiveState } from "./live.js";
import "./game.css";

/** @import { Summary, Turn } from "../work/types.js" */

/** The loaded game: what it is, the buttons that take it away, and the Beeb that runs it. */
export function Game() {
  const project = useStore("project");
  const loads = useStore("loads");
  const view = useStore("view");
  return html`
    <section ref=${tellHeight} class="running" data-beside=${view} aria-label="The game">
      ${project ? html`<${Heading} key=${loads} project=${project} />` : html`<div class="heading" />`}
      <${Monitor} />
      <${MachineChoice} />
      <${LiveState} />
    </section>
  `;
}

/** Keeps the style sheet told of an element's height.
 * @param {HTMLElement | null} element */
function tellHeight(element) {
  if (element)
    new ResizeObserver(() => element.style.setProperty("--height", `${element.offsetHeight}px`)).observe(element);
}

/** @param {{ project: Summary }} props */
function Heading({ project: { title, rooms, pictures } }) {
  const build = useStore("build");
  const buildError = useStore("buildError");
  const busy = useStore("busy");
  const ready = build && !buildError && !busy;
  const [sharing, setSharing] = useState(false);
  const { plain, classic, dense } = useStore("sizes").value?.total ?? {};
  return html`
    <div class="heading">
      <div>
        <h2 id="title">${title}</h2>
        <p class="hint" id="facts">
          ${counted(rooms.length - 1, "room")} · ${pictures ? counted(pictures, "picture") : "no pictures"}
          ${plain && classic && dense && ` · ${figure(plain)} bytes pack to ${figure(Math.min(classic, dense))}`}
        </p>
      </div>
      <div class="row">
        <button
          type="button"
          class="key primary"
          disabled=${!ready}
          onClick=${() => build && download(`${fileStem(title)}.ssd`, build.disc)}
        >
          Download disc
        </button>
        <button type="button" class="key" disabled=${!ready} onClick=${() => setSharing(true)}>Share</button>
      </div>
    </div>
    ${
      buildError &&
      html`
        <p class="notice bad" role="alert">
          <strong>No disc could be made.</strong> ${sentence(buildError)} ${build && "The last one that could is still running."}
        </p>
      `
    }
    <${StaleSource} />
    ${
      sharing &&
      html`
        <${Dialog} title="Share ${title}" onClose=${() => setSharing(false)}>
          <${Sharing}
            title=${title}
            link=${() => ask("link")}
            zip=${(/** @type {string} */ page) => ask("site_zip", page)}
            position=${() => state.player?.position()}
          />
        <//>
      `
    }
  `;
}

/** Away from the editor, nothing else shows that the latest edits are not on the disc. */
function StaleSource() {
  const errors = useStore("sourceErrors");
  const view = useStore("view");
  if (!errors.length || view === "source") return null;
  return html`
    <p class="notice warning">
      The source has ${counted(errors.length, "error")}, so this is the game as it last compiled.${" "}
      <button type="button" class="link" onClick=${() => showView("source")}>Go to the source</button>
    </p>
  `;
}

/** Each new disc boots with the same dice and is given the commands typed so far, so an edit shows in place. */
function Monitor() {
  const build = useStore("build");
  const buildError = useStore("buildError");
  const model = useStore("model");
  const roms = useStore("roms");
  const seed = useStore("seed");
  const replay = useMemo(() => ({ script: state.commands, done: false }), [build, model, roms, seed]);
  if (!build) {
    return html`
      <div class="blank-screen"><p class="waiting">${buildError ? "No disc" : "Packing the game…"}</p></div>
    `;
  }
  /** @param {Turn & { commands: string[] }} turn */
  const follow = ({ commands, ...turn }) => {
    replay.done ||= commands.length >= replay.script.length;
    if (replay.done) update({ turn, commands });
  };
  return html`
    <${Player}
      disc=${build.disc}
      model=${model}
      roms=${roms ?? undefined}
      seed=${seed}
      script=${replay.script}
      language=${state.player?.language}
      remember=${false}
      load=${() => wholeModule}
      onPrompt=${follow}
      onReady=${(/** @type {typeof state.player} */ player) => update({ player })}
    />
  `;
}

function MachineChoice() {
  const chosen = useStore("model");
  const commands = useStore("commands");
  const busy = useStore("busy");
  const masterOnly = useStore("project")?.settings.display === "master";
  return html`
    <div class="row machine-choice">
      <div class="row" role="group" aria-label="Machine">
        ${Object.entries(MODEL_NAMES).map(
          ([model, name]) => html`
            <button
              type="button"
              class="key quiet"
              aria-pressed=${model === chosen}
              disabled=${masterOnly && model === "b"}
              onClick=${() => update({ model: /** @type {typeof chosen} */ (model) })}
            >
              ${name}
            </button>
          `,
        )}
      </div>
      <span class="hint" role="status">${busy && html`<span class="waiting">Packing…</span>`}</span>
      <button type="button" class="key quiet" disabled=${!commands.length} onClick=${() => update(newGame())}>
        Start again
      </button>
    </div>
  `;
}
