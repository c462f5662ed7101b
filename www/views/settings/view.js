import { html } from "htm/preact";
import { useId } from "preact/hooks";
import { Chooser } from "../../parts/chooser.js";
import { ask } from "../../work/bridge.js";
import { followChange, inTurn } from "../../work/project.js";
import { complain, state, useStore } from "../../work/store.js";
import "./view.css";

/** @import { Settings } from "../../work/types.js" */
/** @typedef {[value: string, name: string, hint?: string]} Option */

/** @type {Option[]} */
const DISPLAYS = [
  ["auto", "Automatic", "One disc, which picks the best for the machine that boots it."],
  ["colour", "Colour", "Four-colour pictures above 12 rows of text, on any machine."],
  ["master", "Master", "Four-colour pictures above a taller text window, on a Master only."],
  ["teletext", "Teletext", "MODE 7, with the pictures in mosaics."],
  ["text", "Text", "MODE 7, with no pictures."],
];
/** @type {Option[]} */
const LAYOUTS = [
  ["auto", "Automatic", "The faster layout, if it keeps the pictures in memory."],
  ["classic", "Classic", "Byte-aligned, with a dictionary of letter pairs. Replies come soonest."],
  ["dense", "Dense", "Bit-packed, with a grammar and Huffman codes. Leaves the most room."],
];
/** @type {Option[]} */
const LAMPS = [
  ["kept", "Stays in play", "As in Scott Adams's games."],
  ["removed", "Leaves play", "As in the Mysterious Adventures."],
];
/** @type {Option[]} */
const VOICES = [
  ["first", "I'm in a forest"],
  ["second", "You're in a forest"],
];

/** A change is laid over the project as it is when its turn comes, so that it undoes none that was still waiting.
 * @param {"set_settings" | "set_details"} method
 * @param {() => object} whole */
const amend = (method, whole) => inTurn(() => ask(method, whole()).then(followChange)).catch(complain);
/** @param {Partial<Settings>} changes */
const set = (changes) => amend("set_settings", () => ({ ...state.project?.settings, ...changes }));
/** @param {object} changes */
const describe = (changes) => amend("set_details", () => ({ ...state.project, ...changes }));

export default function SettingsView() {
  const project = useStore("project");
  if (!project) return null;
  const { title, lamp, voice, languages, settings } = project;
  return html`
    <section class="panel settings">
      <h2>The game</h2>
      <${Text}
        label="Title"
        value=${title}
        required
        pattern=".*\\S.*"
        onCommit=${(/** @type {string} */ title) => describe({ title })}
      />
      <${Options} label="A lamp that has run out" options=${LAMPS} value=${lamp} name="lamp" onChoose=${describe} />
      <${Options} label="The engine says" options=${VOICES} value=${voice} name="voice" onChoose=${describe} />
      <div class="row">
        <${Chooser} label="Add pictures or translations" id="choose-loan" onlyLend />
        <span class="hint">PNG files, .po files, or a snapshot of this game to borrow pictures from.</span>
      </div>
    </section>
    <section class="panel settings">
      <h2>The disc</h2>
      <${Options} label="Display" options=${DISPLAYS} value=${settings.display} name="display" onChoose=${set} />
      <${Options} label="Layout" options=${LAYOUTS} value=${settings.layout} name="layout" onChoose=${set} />
      ${
        languages.length > 1 &&
        html`<${Options}
          label="Language"
          options=${[["", "All of them", "The disc asks which when it boots."], ...languages]}
          value=${settings.language ?? ""}
          name="language"
          onChoose=${(/** @type {Settings} */ { language }) => set({ language: language || null })}
        />`
      }
      <${Extras} settings=${settings} />
    </section>
  `;
}

/** @param {{ settings: Settings }} props */
function Extras({ settings }) {
  /** @param {"passwords" | "verbBar" | "fortyTracks"} key @param {string} name @param {string} hint */
  const tick = (key, name, hint) => html`
    <label class="option">
      <input type="checkbox" checked=${settings[key]} onChange=${() => set({ [key]: !settings[key] })} />
      <span>${name}</span> <span class="hint">${hint}</span>
    </label>
  `;
  return html`
    <fieldset>
      <legend>Extras</legend>
      ${tick("passwords", "Passwords", "PASSWORD shows a code that restores the game with no disc.")}
      ${tick("verbBar", "Verb bar", "Play with the cursor keys and RETURN alone.")}
      ${tick("fortyTracks", "40 tracks", "A 100K disc, for an older drive.")}
    </fieldset>
    ${
      settings.verbBar &&
      html`<${Text}
        label="Verbs on the bar"
        hint="The game's own words, with spaces between. Leave it empty for the common ones."
        value=${settings.barVerbs.join(" ")}
        onCommit=${(/** @type {string} */ verbs) => set({ barVerbs: verbs.match(/[^\s,]+/g) ?? [] })}
      />`
    }
    <${Text}
      label="Seed"
      hint="A number from 1 to 65535 fixes the dice on the disc. Leave it empty and each boot differs."
      type="number"
      min="1"
      max="65535"
      value=${settings.seed ?? ""}
      onCommit=${(/** @type {string} */ seed) => set({ seed: seed ? Number(seed) : null })}
    />
  `;
}

/** A field that commits on Enter or when it is left, if what it holds is valid.
 * @param {{ label: string, hint?: string, value: string, onCommit: (text: string) => void }} props */
function Text({ label, hint, value, onCommit, ...limits }) {
  const id = useId();
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  const commit = ({ currentTarget: input }) => input.reportValidity() && onCommit(input.value.trim());
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <input id=${id} defaultValue=${value} aria-describedby=${hint && `${id}-hint`} onChange=${commit} ...${limits} />
      ${hint && html`<span id="${id}-hint" class="hint">${hint}</span>`}
    </div>
  `;
}

/** @param {{ label: string, name: string, options: Option[], value: string, onChoose: (change: object) => void }} props */
function Options({ label, name, options, value: chosen, onChoose }) {
  return html`
    <fieldset>
      <legend>${label}</legend>
      ${options.map(
        ([value, text, hint]) => html`
          <label class="option">
            <input type="radio" name=${name} checked=${value === chosen} onChange=${() => onChoose({ [name]: value })} />
            <span>${text}</span> <span class="hint">${hint}</span>
          </label>
        `,
      )}
    </fieldset>
  `;
}
