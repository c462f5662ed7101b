// Help with the names in the source: completing them, going to where they are defined, and renaming them. The
// compiler's own parser says what each word is.

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { EditorView } from "@codemirror/view";
import { html } from "htm/preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.js";
import { ask } from "../../work/bridge.js";
import { goTo } from "./marks.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Definition } from "../../../pkg/beebsaga.js" */

const WORD = /[^\s"#:]*/;

/** @param {CompletionContext} context */
async function complete(context) {
  if (!context.explicit && !context.matchBefore(WORD)?.text) return null;
  const { from, options } = await ask("completions", context.state.doc.toString(), context.pos);
  return options.length ? { from, options, validFor: /^[^\s"#:]+$/ } : null;
}

/** Nothing is selected as the list opens, so Enter after a new name starts a line and does not take an old one. */
export const completion = [
  autocompletion({ override: [complete], selectOnOpen: false, icons: false, interactionDelay: 0 }),
  EditorView.domEventHandlers({
    keydown: ({ key, shiftKey }, editor) =>
      key === "Tab" &&
      !shiftKey &&
      (selectedCompletion(editor.state) !== null || moveCompletionSelection(true)(editor)) &&
      acceptCompletion(editor),
  }),
];

/** @param {EditorView} editor */
const definitionAtCursor = ({ state }) => ask("definition", state.doc.toString(), state.selection.main.head);

/** The buttons that work on the name at the cursor, and their keys.
 * @param {{ editor: EditorView }} props */
export function NameTools({ editor }) {
  const [renamed, setRenamed] = useState(/** @type {Definition | null} */ (null));
  const [advice, setAdvice] = useState("");
  /** @param {(definition: Definition) => void} act */
  const withName = (act) => async () => {
    const definition = await definitionAtCursor(editor);
    setAdvice(definition ? "" : "First put the cursor on the name of a room, item, flag or counter.");
    if (definition) act(definition);
  };
  const jump = withName(({ span }) => goTo(editor, span));
  const rename = withName(setRenamed);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const act = (event.ctrlKey || event.metaKey) && !event.altKey && { b: jump, e: rename }[event.key];
      if (!act || event.defaultPrevented) return;
      event.preventDefault();
      act();
    };
    editor.dom.addEventListener("keydown", onKey);
    return () => editor.dom.removeEventListener("keydown", onKey);
  }, [editor]);
  const close = () => {
    setRenamed(null);
    editor.focus();
  };
  return html`
    <div class="row name-tools">
      <button type="button" class="link" onClick=${jump}>Go to definition<kbd>Ctrl+B</kbd></button>
      <button type="button" class="link" onClick=${rename}>Rename<kbd>Ctrl+E</kbd></button>
      <span class="hint" role="status">${advice || "Tab completes a word."}</span>
    </div>
    ${renamed && html`<${Rename} editor=${editor} definition=${renamed} onClose=${close} />`}
  `;
}

/** @param {{ editor: EditorView, definition: Definition, onClose: () => void }} props */
function Rename({ editor, definition: { name, thing }, onClose }) {
  const id = useId();
  const [refusal, setRefusal] = useState("");
  useEffect(() => /** @type {HTMLInputElement} */ (document.getElementById(id)).select(), []);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const submit = async (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    const insert = String(new FormData(form).get("name")).trim();
    const { doc, selection } = editor.state;
    try {
      const spans = await ask("renaming", doc.toString(), selection.main.head, insert);
      if (editor.state.doc === doc) editor.dispatch({ changes: spans.map(({ from, to }) => ({ from, to, insert })) });
      form.closest("dialog")?.close();
    } catch (error) {
      setRefusal(/** @type {Error} */ (error).message);
    }
  };
  return html`
    <${Dialog} title="Rename the ${thing} ${name}" onClose=${onClose}>
      <form class="row fields" onSubmit=${submit}>
        <label class="field">
          New name <input id=${id} name="name" defaultValue=${name} required autofocus autocapitalize="none" />
        </label>
        <button type="submit" class="key">Rename everywhere</button>
      </form>
      ${refusal && html`<p class="notice bad" role="alert">${refusal}</p>`}
    <//>
  `;
}
