// CodeMirror, set up for ScottKit source.

import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { scottKit } from "./scottkit.js";

/** @import { Finding, Span } from "../../work/types.js" */
/** @import { Keywords } from "./scottkit.js" */

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--paper)", color: "var(--ink)", fontSize: "var(--small)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono-font)" },
  ".cm-gutters": { background: "var(--sunken)", color: "var(--soft-ink)", borderColor: "var(--rule)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
  ".cm-foldGutter": { display: "none !important" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-selectionBackground": { background: "light-dark(#e4dbbd, #4a4336) !important" },
  ".cm-selectionMatch": { background: "#8883" },
  ".cm-searchMatch": { background: "var(--highlight)" },
  ".cm-panels, .cm-tooltip": { background: "var(--sunken)", color: "var(--ink)", borderColor: "var(--edge)" },
  ".cm-textfield, .cm-button": { background: "var(--paper)", color: "var(--ink)", fontSize: "var(--small)" },
  ".cm-panel.cm-search [name=close]": { color: "var(--ink)" },
});

/** Left to itself, Chromium adds an inline style when typing replaces several lines, which the policy forbids. */
const typingOverLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, editor) {
    const { from, to } = editor.state.selection.main;
    if (inputType !== "insertText" || !data || to <= editor.state.doc.lineAt(from).to) return false;
    editor.dispatch(editor.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** Opens an editor in a shadow root, where CodeMirror adds its styles in a way that the security policy allows.
 * @param {HTMLElement} host
 * @param {string} text
 * @param {Keywords} keywords
 * @param {(text: string) => void} onEdit */
export function openEditor(host, text, keywords, onEdit) {
  return new EditorView({
    parent: host.attachShadow({ mode: "open" }),
    doc: text,
    extensions: [
      basicSetup,
      scottKit(keywords),
      theme,
      typingOverLines,
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "ScottKit source", tabindex: "0" }),
      EditorView.updateListener.of((edit) => edit.docChanged && onEdit(edit.state.doc.toString())),
    ],
  });
}

/** A span that names only a line stands for all of that line's text.
 * @param {EditorView} editor
 * @param {Span} span */
function rangeOf({ state: { doc } }, { line, from, to }) {
  if (to > 0) return { from: Math.min(from, doc.length), to: Math.min(to, doc.length) };
  const whole = doc.line(Math.min(line, doc.lines));
  return { from: whole.to - whole.text.trimStart().length, to: whole.to };
}

/** @param {EditorView} editor
 * @param {Finding[]} findings
 * @param {"error" | "warning"} severity */
export function mark(editor, findings, severity) {
  const marks = findings.flatMap(({ span, message }) => (span ? { message, severity, ...rangeOf(editor, span) } : []));
  editor.dispatch(setDiagnostics(editor.state, marks));
}

/** @param {EditorView} editor
 * @param {Span} span */
export function goTo(editor, span) {
  const { from } = rangeOf(editor, span);
  editor.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 60 }),
  });
  editor.focus();
}
