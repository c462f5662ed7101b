import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { startNewGame } from "../work/opening.js";
import { update, useStore } from "../work/store.js";
import { DropZone } from "./drop.js";
import { Game } from "./game.js";
import { Problems } from "./problems.js";
import { Choice, Shelf } from "./shelf.js";
import { Views } from "./views.js";
import "./shell.css";

const SETTLING_MS = 100;

export function App() {
  return html`
    <${Masthead} />
    <main>
      <${Problems} />
      <${Game} />
      <${Views} />
    </main>
    <footer class="hint">Everything happens in this browser. Nothing is uploaded.</footer>
    <${Choice} />
    <${Address} />
  `;
}

function Masthead() {
  const [shelfIsOpen, setShelfIsOpen] = useState(false);
  return html`
    <header class="masthead">
      <div class="brand">
        <h1><span class="unseen">beebsaga</span></h1>
        <p>Illustrated adventures for the BBC Micro</p>
      </div>
      <${DropZone} />
      <div class="row">
        <button type="button" class="key" onClick=${() => startNewGame()}>New game</button>
        <button type="button" class="key" onClick=${() => setShelfIsOpen(true)}>My games</button>
      </div>
    </header>
    ${shelfIsOpen && html`<${Shelf} onClose=${() => setShelfIsOpen(false)} />`}
  `;
}

/** Keeps the view, the open work and the commands typed in the tab's history entry, so that a reload comes back to them. */
function Address() {
  const view = useStore("view");
  const shelfId = useStore("shelfId");
  const title = useStore("project")?.title;
  const seed = useStore("seed");
  const commands = useStore("commands");
  useEffect(() => {
    if (!shelfId) return;
    // Browsers limit how often the entry may change, and a pasted walkthrough would pass that.
    const timer = setTimeout(
      () => history.replaceState({ shelfId, seed, commands }, "", view && `#${view}`),
      SETTLING_MS,
    );
    return () => clearTimeout(timer);
  }, [view, shelfId, seed, commands]);
  useEffect(() => {
    if (title) document.title = `${title} · beebsaga`;
  }, [title]);
  useEffect(() => addEventListener("hashchange", () => update({ view: location.hash.slice(1) })), []);
  return null;
}
