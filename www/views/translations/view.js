import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { Unanswered } from "../../parts/answer.js";
import { useAnswer, useStore } from "../../work/store.js";
import { Editor } from "./editor.js";
import { Languages } from "./languages.js";
import { Passwords } from "./passwords.js";
import "./view.css";

/** @import { LanguageDetails } from "../../../pkg/beebsaga.js" */

export default function Translations() {
  const loads = useStore("loads");
  const [wanted, setWanted] = useState("");
  const { value: languages, error } = useAnswer("languages");
  if (!languages) return html`<${Unanswered} error=${error} />`;
  const chosen = languages.find(({ code }) => code === wanted) ?? languages[1] ?? languages[0];
  return html`
    <${Languages} languages=${languages} chosen=${chosen} onChoose=${setWanted} />
    <${Editor} key="${loads} ${chosen.code}" language=${chosen} original=${languages[0]} />
    <${Passwords} key=${loads} />
  `;
}
