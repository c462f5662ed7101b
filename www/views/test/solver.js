import { html } from "htm/preact";
import { Bar } from "../../parts/bar.js";
import { counted } from "../../parts/numbers.js";
import { sentence } from "../../parts/sentence.js";
import { SourceLink } from "../../parts/source-link.js";
import { ask } from "../../work/bridge.js";
import { playableBuild } from "../../work/building.js";
import { complain, state, update, useAnswer, useStore } from "../../work/store.js";
import { playTo, watch } from "./playback.js";
import { keepScript } from "./walkthroughs.js";

/** @import { Note, Solution, Solving } from "./types.js" */

const TONES = { won: "good", cannotBeWon: "bad", notFound: "warning" };

/** @type {Worker | undefined} */
let worker;

async function solve() {
  worker?.terminate();
  const started = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
  worker = started;
  const about = { loads: state.loads, source: "" };
  /** @param {Partial<Solving>} news */
  const show = (news) => {
    const isWanted = worker === started && state.loads === about.loads;
    if (isWanted) update({ solving: { ...about, ...news } });
    if (!isWanted || !news.progress) started.terminate();
  };
  show({ progress: { doing: "Getting ready", percent: 0 } });
  started.addEventListener("message", ({ data }) => show(data));
  started.addEventListener("error", () => show({ error: "the solver did not load. Reload the page to try again" }));
  const build = await playableBuild().catch(() => undefined);
  const [contents, source] = await Promise.all([ask("contents"), ask("source")]);
  about.source = source;
  const chunks = contents.chunks.map(({ bytes }) => bytes);
  started.postMessage({ chunks, disc: build?.disc });
}

/** Whether the game can be won, and how. */
export function Solver() {
  const [latest, loads] = [useStore("solving"), useStore("loads")];
  const source = useAnswer("source").value;
  const { progress, solution, error, source: solved } = (latest?.loads === loads && latest) || {};
  const isStale = source !== undefined && source !== solved;
  const toggle = () => (progress ? worker?.postMessage({ stop: true }) : solve().catch(complain));
  return html`
    <section class="panel test solver">
      <div class="row">
        <h2>Can it be won?</h2>
        <button type="button" class="key" onClick=${toggle}>${progress ? "Stop" : solution ? "Solve again" : "Solve"}</button>
      </div>
      <div role="status">
        ${progress && html`<p class="hint">${progress.doing}…</p><${Bar} part=${progress.percent} whole=${100} />`}
        ${error && html`<p class="notice bad">${sentence(error)}</p>`}
        ${solution && isStale && html`<p class="notice warning">The game has changed since this was worked out.</p>`}
        ${solution && html`<p class="notice verdict ${isStale ? "" : TONES[solution.verdict]}">${solution.summary}</p>`}
      </div>
      ${solution && html`<${Findings} solution=${solution} isStale=${isStale} />`}
      ${
        !(progress || solution) &&
        html`<p class="hint">
          The solver looks for the win, the other endings, and the moves that spoil a game. It runs until it has an answer,
          or you stop it.
        </p>`
      }
    </section>
  `;
}

/** @param {{ solution: Solution, isStale: boolean }} props */
function Findings({ solution, isStale }) {
  const { start, dice, language, seed, script, furthest } = solution;
  /** @param {string[]} commands */
  const playback = (commands) => ({ start, language, commands, dice: [dice] });
  /** @param {string[]} commands @param {string} name */
  const buttons = (commands, name) =>
    !isStale &&
    commands.length > 0 &&
    html`<span class="row">
      <button type="button" class="link" onClick=${() => watch(playback(commands)).catch(complain)}>Watch</button>
      <button type="button" class="link" onClick=${() => playTo(playback(commands), commands.length - 1).catch(complain)}>Go to its last move</button>
      <button type="button" class="link" onClick=${() => keepScript(name, commands.join("\n"), seed).catch(complain)}>Keep as a walkthrough</button>
    </span>`;
  /** @param {Note} note @param {unknown} [more] */
  const item = ({ text, action }, more) => html`
    <li>
      <span>${text} ${action !== null && !isStale && html`<${SourceLink} place=${{ kind: "action", number: action }}>Show the action<//>`}</span>
      ${more}
    </li>
  `;
  /** @param {string} heading @param {unknown[]} items */
  const list = (heading, items) =>
    items.length > 0 && html`${heading && html`<h3>${heading}</h3>`}<ul class="plain-list findings-list">${items}</ul>`;
  const others = solution.endings.filter(({ wins }) => !wins);
  const shown = script.length ? script : furthest;
  return html`
    ${list(
      "",
      solution.notes.map((note) => item(note)),
    )}
    ${
      shown.length > 0 &&
      html`
        <details class="script">
          <summary>${script.length ? "The winning moves" : `The ${counted(shown.length, "move")} that came nearest`}</summary>
          <ol class="moves">${shown.map((command) => html`<li>${command}</li>`)}</ol>
        </details>
        ${buttons(shown, script.length ? "Solution" : "Nearest try")}
      `
    }
    ${list("Other endings", [
      ...others.map(({ action, text, script }) =>
        item({ action, text: `At move ${script.length}: ${text}` }, buttons(script, "Another ending")),
      ),
      ...solution.unreached.map((note) => item(note)),
    ])}
    ${list(
      "Moves after which it cannot be won",
      solution.dead_ends.map((deadEnd) => item(deadEnd, buttons(deadEnd.script, "Dead end"))),
    )}
  `;
}
