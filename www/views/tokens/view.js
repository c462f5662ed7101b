import { html } from "htm/preact";
import { useMemo, useState } from "preact/hooks";
import { Unanswered } from "../../parts/answer.js";
import { Bar } from "../../parts/bar.js";
import { useGradually } from "../../parts/gradually.js";
import { counted, figure, percent } from "../../parts/numbers.js";
import { useAnswerAfter, useStore } from "../../work/store.js";
import "./view.css";

/** @import { Analysis as Scheme, Cut, Dictionary, ListedToken } from "../../../pkg/beebsaga.js" */

const COLUMNS = /** @type {const} */ (["messages", "rooms", "objects", "dictionary"]);
const COLUMN_NAMES = { messages: "Message text", rooms: "Room text", objects: "Item text", dictionary: "Tokens" };
const STRINGS_A_PAGE = 25;
/** @type {Record<string, string>} */
const TOKENS_OF = {
  Words: "The tokens are whole words.",
  Letters: "The tokens are pairs of letters, counted whatever their case.",
  Mixed: "The tokens are whole words and pairs of letters.",
  "Letters unnormalised": "The tokens are pairs of letters, as they are written. The classic layout uses this scheme.",
  "Letters 3": "The tokens are three letters long.",
  Dense: "Tokens are built from other tokens, and commoner ones take fewer bits. The dense layout uses this scheme.",
};

export default function Tokens() {
  const { value, error } = useStore("sizes");
  const schemes = value?.schemes;
  const [picked, setPicked] = useState(/** @type {number | undefined} */ (undefined));
  if (!schemes) return html`<${Unanswered} error=${error} />`;
  const chosen = picked ?? schemes.length - 1;
  return html`
    <section class="panel schemes">
      <h2>Text schemes</h2>
      <p class="hint">The game's text alone, in bytes under each scheme, without the exits, places and indexes that the Disc view counts. Choose one to see its dictionary.</p>
      <div class="scroller"><${Schemes} schemes=${schemes} chosen=${chosen} onChoose=${setPicked} /></div>
    </section>
    <section class="panel tokens">
      <h2>${schemes[chosen].name}: the dictionary</h2>
      ${schemes[chosen].name in TOKENS_OF && html`<p>${TOKENS_OF[schemes[chosen].name]}</p>`}
      <${DictionaryOf} key=${chosen} scheme=${chosen} />
    </section>
  `;
}

/** @param {{ schemes: Scheme[], chosen: number, onChoose: (index: number) => void }} props */
function Schemes({ schemes, chosen, onChoose }) {
  const plain = schemes[0].total;
  return html`
    <table>
      <thead>
        <tr>
          <th>Scheme</th>
          <th class="number">All text</th>
          <th colspan="2">Of plain</th>
          ${COLUMNS.map((column) => html`<th class="number part">${COLUMN_NAMES[column]}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${schemes.map(
          (scheme, index) => html`
            <tr>
              <th scope="row">
                <label>
                  <input type="radio" name="scheme" checked=${index === chosen} onChange=${() => onChoose(index)} />
                  ${scheme.name}
                </label>
              </th>
              <td class="number"><strong>${figure(scheme.total)}</strong></td>
              <td class="number">${percent(scheme.total, plain)}</td>
              <td class="gauge"><${Bar} part=${scheme.total} whole=${plain} /></td>
              ${COLUMNS.map((column) => html`<td class="number">${figure(scheme[column])}</td>`)}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

/** @param {{ scheme: number }} props */
function DictionaryOf({ scheme }) {
  const { value: dictionary, error } = useAnswerAfter(useStore("sizes"), "dictionary", scheme);
  const [lit, setLit] = useState(/** @type {number | undefined} */ (undefined));
  if (!dictionary) return html`<${Unanswered} error=${error} />`;
  return html`
    <p class="hint">Each token's uses, and the bytes that it saves. Choose one to light up its uses.</p>
    <div class="pair">
      <${TokenTable} tokens=${dictionary.tokens} lit=${lit} onLight=${setLit} />
      <${Strings} ...${dictionary} lit=${lit} onLight=${setLit} />
    </div>
  `;
}

/** Spaces and line ends have to be seen in a token.
 * @param {string} text */
const visible = (text) => text.replaceAll(" ", "·").replaceAll("\n", "↵");

/** @param {{ tokens: ListedToken[], lit?: number, onLight: (token: number) => void }} props */
function TokenTable({ tokens, lit, onLight }) {
  const bestFirst = useMemo(() => [...tokens.entries()].sort(([, a], [, b]) => b.saved - a.saved), [tokens]);
  const rows = useGradually(bestFirst, 40);
  if (!tokens.length) return html`<p class="hint">No tokens: each character is stored as it is.</p>`;
  return html`
    <div class="scroller">
      <table id="tokens">
        <thead>
          <tr><th>${counted(tokens.length, "token")}</th><th class="number">Uses</th><th class="number">Saves</th></tr>
        </thead>
        <tbody>
          ${rows.map(
            ([number, { text, uses, saved }]) => html`
              <tr>
                <th scope="row">
                  <label>
                    <input type="radio" name="token" checked=${number === lit} onChange=${() => onLight(number)} />
                    <code class="piece">${visible(text)}</code>
                  </label>
                </th>
                <td class="number">${figure(uses)}</td>
                <td class="number">${figure(saved)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
  `;
}

/** @param {Dictionary & { lit?: number, onLight: (token?: number) => void }} props */
function Strings({ tokens, strings, lit, onLight }) {
  const [search, setSearch] = useState("");
  const [count, setCount] = useState(STRINGS_A_PAGE);
  const found = strings.filter(
    ({ text, pieces }) =>
      (lit === undefined || pieces.some(([, token]) => token === lit)) && text.toLowerCase().includes(search),
  );
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  const find = (event) => setSearch(event.currentTarget.value.toLowerCase());
  /** @param {Cut["pieces"][number]} piece */
  const draw = ([text, token]) => {
    if (token === null) return html`<span class="piece letter">${visible(text)}</span>`;
    const Tag = token === lit ? "mark" : "span";
    return html`<${Tag} class="piece" onClick=${() => onLight(token)}>${visible(text)}<//>`;
  };
  return html`
    <div class="strings">
      <input type="search" aria-label="Find a string" placeholder="Find a string" onInput=${find} />
      <p class="hint">
        <span role="status">${counted(found.length, "string")}${lit === undefined ? ", cut into tokens." : " with this token."}</span>
        ${" "}${lit !== undefined && html`<button type="button" class="link" onClick=${() => onLight()}>Show all</button>`}
        ${lit !== undefined && tokens[lit]?.uses === 0 && " It serves only to build longer tokens."}
      </p>
      <div class="scroller" tabindex="0" role="group" aria-label="Strings">
        ${found
          .slice(0, count)
          .map(({ label, pieces }) => html`<p><span class="hint">${label}</span><code>${pieces.map(draw)}</code></p>`)}
        ${
          found.length > count &&
          html`<button type="button" class="key quiet" onClick=${() => setCount(count + STRINGS_A_PAGE)}>Show more</button>`
        }
      </div>
    </div>
  `;
}
