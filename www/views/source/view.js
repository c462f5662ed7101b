import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Unanswered } from "../../parts/answer.js";
import { counted } from "../../parts/numbers.js";
import { showView } from "../../shell/layout.js";
import { ask } from "../../work/bridge.js";
import { noteShown, typeInto, useIsTyping } from "../../work/changes.js";
import { complain, state, update, useAnswer, useStore } from "../../work/store.js";
import { Crib } from "./crib.js";
import { openEditor, showText } from "./editor.js";
import { goTo, mark } from "./marks.js";
import { NameTools } from "./names.js";
import "./view.css";

/** @import { EditorView } from "@codemirror/view" */
/** @import { Place } from "../../work/types.js" */

/** The editor outlives the view, so that a look at the map costs neither the cursor's place nor the undo history.
 * @type {{ loads: number, host: HTMLElement, editor: EditorView } | undefined} */
let kept;

let isFollowing = false;

/** @param {string} text */
const keep = (text) => isFollowing || typeInto("source", "Edited the source", "edit_source", text);

/** Puts the project's text in the editor after Undo, or a change in another view or tab. Gives the text last
 * put there.
 * @param {EditorView | undefined} editor */
function useFollowing(editor) {
  const isTyping = useIsTyping("source");
  const revision = useStore("revision");
  const [shown, setShown] = useState("");
  useLayoutEffect(() => {
    let wanted = Boolean(editor) && !isTyping;
    if (!wanted) return;
    ask("source").then((text) => {
      if (!wanted || !editor) return;
      isFollowing = true;
      showText(editor, text);
      isFollowing = false;
      noteShown("source");
      setShown(text);
    }, complain);
    return () => {
      wanted = false;
    };
  }, [editor, isTyping, revision]);
  return shown;
}

async function editorOfThisGame() {
  const { loads } = state;
  const [text, keywords] = await Promise.all([ask("source"), ask("keywords")]);
  if (kept?.loads !== loads) {
    const host = Object.assign(document.createElement("div"), { className: "editor" });
    kept?.editor.destroy();
    kept = { loads, host, editor: openEditor(host, text, keywords, keep) };
  }
  return kept;
}

export default function Source() {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const [{ editor, error }, setOpened] = useState(/** @type {{ editor?: EditorView, error?: string }} */ ({}));
  useEffect(() => {
    editorOfThisGame().then(
      ({ host, editor }) => {
        frame.current?.append(host);
        editor.dispatch({ scrollIntoView: true });
        setOpened({ editor });
      },
      ({ message }) => setOpened({ error: message }),
    );
  }, []);
  const shown = useFollowing(editor);
  return html`
    <section class="panel source">
      <div class="row">
        <h2>ScottKit source</h2>
        <p class="hint">
          Each edit carries on from where you are.${" "}
          <button type="button" class="link" onClick=${() => document.getElementById("crib")?.focus()}>How to write it</button>
        </p>
      </div>
      <div ref=${frame} />
      ${editor ? html`<${Findings} editor=${editor} shown=${shown} />` : html`<${Unanswered} error=${error} />`}
      ${editor && html`<${NameTools} editor=${editor} />`}
    </section>
    <${Crib} />
  `;
}

/** Where something stands in the editor. While the source has errors, the game is that of an earlier text.
 * @param {Place} place */
async function spanOf({ kind, number }) {
  const span = (await ask("source_map"))[`${kind}s`][number];
  if (!span || !state.sourceErrors.length) return span;
  return { line: await ask("line_in_draft", span.line), from: 0, to: 0 };
}

/** The compiler's errors or, when there are none, what the checks found: in the text, and as a list.
 * @param {{ editor: EditorView, shown: string }} props */
function Findings({ editor, shown }) {
  const errors = useStore("sourceErrors");
  const buildError = useStore("buildError");
  const place = useStore("place");
  const isAhead = useStore("pending").some(({ field }) => field === "source");
  const checks = useAnswer("checks").value;
  const findings = errors.length ? errors : checks;
  const tested = useAnswer("walkthroughs").value;
  const failed = tested?.walkthroughs.find(({ difference }) => difference && !errors.length);
  // While the editor is ahead of what was compiled, the marks that it has move with the text.
  useEffect(() => {
    if (!isAhead) mark(editor, findings ?? [], errors.length ? "error" : "warning");
  }, [editor, findings, shown, isAhead]);
  useEffect(() => {
    if (!place) return;
    update({ place: null });
    spanOf(place).then((span) => span && goTo(editor, span), complain);
  }, [editor, place]);
  if (!findings) return null;
  const [tone, verdict] = errors.length
    ? ["bad", `${counted(errors.length, "error")}. The game runs as it last compiled.`]
    : buildError
      ? ["bad", `It compiles, but no disc can be made: ${buildError}`]
      : failed
        ? ["bad", `It compiles, but “${failed.name}” goes otherwise: ${failed.summary}.`]
        : findings.length
          ? ["warning", `It compiles, with ${counted(findings.length, "thing")} to check.`]
          : ["good", "It compiles, and the checks find nothing."];
  return html`
    <div class="notice findings ${tone}">
      <p role="status"><strong>${verdict}</strong></p>
      ${failed && html`<button type="button" class="link" onClick=${() => showView("test")}>See what changed</button>`}
      <ul class="plain-list" tabindex=${findings.length ? 0 : undefined} aria-label="Findings">
        ${findings.map(
          ({ span, message }) => html`
            <li>
              ${span && html`<button type="button" class="link" onClick=${() => goTo(editor, span)}>Line ${span.line}</button>`}
              ${" "}${message}
            </li>
          `,
        )}
      </ul>
    </div>
  `;
}
