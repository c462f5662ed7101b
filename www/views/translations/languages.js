import { html } from "htm/preact";
import { download, fileStem } from "../../download.js";
import { Bar } from "../../parts/bar.js";
import { Chooser } from "../../parts/chooser.js";
import { ask } from "../../work/bridge.js";
import { change, changeAndSay } from "../../work/changes.js";
import { complain, state } from "../../work/store.js";

/** @import { LanguageDetails } from "../../../pkg/beebsaga.js" */

/** @param {string} [code] With none, a template. */
async function exportPo(code) {
  const stem = fileStem(state.project?.title ?? "");
  download(code ? `${stem}.${code}.po` : `${stem}.pot`, await ask("po_file", code));
}

/** @param {LanguageDetails} language */
function remove({ code, name }) {
  changeAndSay(`Removed the translation into ${name}`, "remove_language", code).catch(complain);
}

/** The game's languages, and the ways to add one.
 * @param {{ languages: LanguageDetails[], chosen: LanguageDetails, onChoose: (code: string) => void }} props */
export function Languages({ languages, chosen, onChoose }) {
  return html`
    <section class="panel translations">
      <div class="row">
        <h2>Languages</h2>
        <button type="button" class="key" onClick=${() => exportPo().catch(complain)}>Export a template</button>
        <${Chooser} label="Import .po" id="choose-translations" addOnly />
      </div>
      <ul class="plain-list languages">
        ${languages.map(
          (language) =>
            html`<${LanguageRow} key=${language.code} language=${language} chosen=${language === chosen} onChoose=${onChoose} />`,
        )}
      </ul>
      <div class="row codes">
        <${CodeForm}
          label="New language"
          hint="es"
          action="Add"
          onSubmit=${async (/** @type {string} */ code) => onChoose(await change(`Added the language ${code}`, "add_language", code))}
        />
        <${CodeForm}
          label="The game is written in"
          hint=${languages[0].code}
          action="Change"
          onSubmit=${(/** @type {string} */ code) => change(`Set the game's own language to ${code}`, "set_original_language", code)}
        />
      </div>
      <p class="hint">
        Languages go by their codes, such as es, cy or pt_BR. One disc holds them all, and asks which when it boots.
      </p>
    </section>
  `;
}

/** @param {{ language: LanguageDetails, chosen: boolean, onChoose: (code: string) => void }} props */
function LanguageRow({ language, chosen, onChoose }) {
  const { code, name, progress, findings } = language;
  const faults = findings.filter(({ fault }) => fault !== "incomplete").length + (progress?.unchecked ?? 0);
  const total = progress ? progress.translated + progress.untranslated : 0;
  return html`
    <li>
      <label>
        <input type="radio" name="edited-language" checked=${chosen} onChange=${() => onChoose(code)} /> ${name}
      </label>
      <span>
        ${progress ? `${progress.translated} of ${total} translated` : "The original"}
        ${faults > 0 && html`, <strong>${faults} to check</strong>`}
        ${progress && html`<${Bar} part=${progress.translated} whole=${total} tone=${progress.untranslated ? "warning" : "good"} />`}
      </span>
      ${
        progress &&
        html`<span class="row">
          <button type="button" class="link" aria-label="Export ${name}" onClick=${() => exportPo(code).catch(complain)}>Export</button>
          <button type="button" class="link" aria-label="Remove ${name}" onClick=${() => remove(language)}>Remove</button>
        </span>`
      }
    </li>
  `;
}

/** @param {{ label: string, hint: string, action: string, onSubmit: (code: string) => Promise<unknown> }} props */
function CodeForm({ label, hint, action, onSubmit }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    const form = event.currentTarget;
    onSubmit(String(new FormData(form).get("code"))).then(() => form.reset(), complain);
  };
  return html`
    <form class="row fields" onSubmit=${submit}>
      <label class="field">${label}<input name="code" required placeholder=${hint} autocapitalize="none" /></label>
      <button type="submit" class="key quiet">${action}</button>
    </form>
  `;
}
