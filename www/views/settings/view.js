import { html } from "htm/preact";
import { useId } from "preact/hooks";
import { Chooser } from "../../parts/chooser.js";
import { change, typeInto, useKeptText } from "../../work/changes.js";
import { complain, useStore } from "../../work/store.js";
import "./view.css";

/** @import { Amendments, Settings, Summary } from "../../work/types.js" */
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

/** @type {Option[]} */
const HINTS = [
  ["on", "Can ask for hints", "They are worked out from the game, so you need write none."],
  ["off", "Get no hints"],
];
const INKS = { paper: "Paper", room: "Room", reply: "Replies", typed: "Typing" };
const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** Each change names only its own setting, so that it undoes none that is waiting or that another tab has made.
 * @param {string} label @param {Amendments} changes */
const set = (label, changes) => change(label, "amend_settings", changes).catch(complain);

export default function SettingsView() {
  const project = useStore("project");
  const pending = useStore("pending").filter(({ method }) => method === "amend_settings");
  if (!project) return null;
  const { languages } = project;
  /** @type {Required<Settings> & Summary} */
  const settings = Object.assign({}, project, project.settings, ...pending.map(({ args }) => args[0]));
  const { title, author, year, blurb, lamp, voice, hints, inks } = settings;
  return html`
    <section class="panel settings">
      <h2>The game</h2>
      <${Text}
        label="Title"
        value=${title}
        required
        pattern=".*\\S.*"
        read=${(/** @type {string} */ title) => ({ title })}
      />
      <${Text} label="Author" value=${author} read=${(/** @type {string} */ author) => ({ author })} />
      <${Text} label="Year" value=${year} read=${(/** @type {string} */ year) => ({ year })} />
      <${Text}
        label="Blurb"
        hint="A sentence or two that tell a player what the game is about."
        value=${blurb}
        read=${(/** @type {string} */ blurb) => ({ blurb })}
      />
      <${Inks} inks=${inks} />
      <${Options} label="Players" options=${HINTS} value=${hints} name="hints" />
      <${Options} label="A lamp that has run out" options=${LAMPS} value=${lamp} name="lamp" />
      <${Options} label="The engine says" options=${VOICES} value=${voice} name="voice" />
      <${Tick} settings=${settings} field="joinsMessages" name="Join messages" hint="The classic games build a sentence from several." />
      <div class="row">
        <${Chooser} label="Add pictures or translations" id="choose-extras" addOnly />
        <span class="hint">Images, .po files, or a snapshot of this game to take pictures from.</span>
      </div>
    </section>
    <section class="panel settings">
      <h2>The disc</h2>
      <${Options} label="Display" options=${DISPLAYS} value=${settings.display} name="display" />
      <${Options} label="Layout" options=${LAYOUTS} value=${settings.layout} name="layout" />
      ${
        languages.length > 1 &&
        html`<${Options}
          label="Language"
          options=${[["", "All of them", "The disc asks which when it boots."], ...languages]}
          value=${settings.language ?? ""}
          name="language"
        />`
      }
      <${Extras} settings=${settings} />
    </section>
  `;
}

/** @param {{ inks: Summary["inks"] }} props */
function Inks({ inks }) {
  /** @param {[string, string]} ink */
  const choice = ([ink, name]) => html`
    <label class="field">
      ${name}
      <select
        value=${inks[/** @type {keyof typeof INKS} */ (ink)]}
        onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) =>
          set(`Set the colour “${name}” to ${value}`, { inks: { ...inks, [ink]: value } })}
      >
        ${COLOURS.map((colour) => html`<option>${colour}</option>`)}
      </select>
    </label>
  `;
  return html`
    <fieldset>
      <legend>Colours of the text under a picture</legend>
      <div class="row inks">${Object.entries(INKS).map(choice)}</div>
      ${[inks.room, inks.reply, inks.typed].includes(inks.paper) && html`<p class="notice bad">Text in the paper's colour cannot be read.</p>`}
    </fieldset>
  `;
}

/** @param {{ settings: Record<string, unknown>, field: string, name: string, hint: string }} props */
function Tick({ settings, field, name, hint }) {
  return html`
    <label class="option">
      <input
        type="checkbox"
        checked=${settings[field]}
        onChange=${(/** @type {{ target: HTMLInputElement }} */ { target: { checked } }) =>
          set(`Turned ${name} ${checked ? "on" : "off"}`, { [field]: checked })}
      />
      <span>${name}</span> <span class="hint">${hint}</span>
    </label>
  `;
}

/** @param {{ settings: Required<Settings> }} props */
function Extras({ settings }) {
  /** @param {keyof Settings} field @param {string} name @param {string} hint */
  const tick = (field, name, hint) => html`<${Tick} ...${{ settings, field, name, hint }} />`;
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
        read=${(/** @type {string} */ verbs) => ({ barVerbs: verbs.match(/[^\s,]+/g) ?? [] })}
      />`
    }
    <${Text}
      label="Seed"
      hint="A number from 1 to 65535 fixes the dice on the disc. Leave it empty and each boot differs."
      type="number"
      min="1"
      max="65535"
      value=${settings.seed ?? ""}
      read=${(/** @type {string} */ seed) => ({ seed: seed ? Number(seed) : null })}
    />
  `;
}

/** A field that is kept as it is typed, whenever what it holds is valid.
 * @param {{ label: string, hint?: string, value: string | number, read: (text: string) => object }} props */
function Text({ label, hint, value, read, ...limits }) {
  const id = useId();
  const field = `setting ${label}`;
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  const keep = ({ currentTarget: input }) =>
    input.checkValidity() && typeInto(field, `Changed “${label}”`, "amend_settings", read(input.value.trim()));
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <input
        id=${id}
        ref=${useKeptText(field, String(value))}
        aria-describedby=${hint && `${id}-hint`}
        onInput=${keep}
        onChange=${(/** @type {{ target: HTMLInputElement }} */ { target }) => target.reportValidity()}
        ...${limits}
      />
      ${hint && html`<span id="${id}-hint" class="hint">${hint}</span>`}
    </div>
  `;
}

/** @param {{ label: string, name: string, options: Option[], value: string }} props */
function Options({ label, name, options, value: chosen }) {
  return html`
    <fieldset>
      <legend>${label}</legend>
      ${options.map(
        ([value, text, hint]) => html`
          <label class="option">
            <input type="radio" name=${name} checked=${value === chosen} onChange=${() => set(`Set “${label}” to “${text}”`, { [name]: value || null })} />
            <span>${text}</span> <span class="hint">${hint}</span>
          </label>
        `,
      )}
    </fieldset>
  `;
}
