import { html } from "htm/preact";
import { useRef } from "preact/hooks";

/** @import { RefObject } from "preact" */
/** @import { Game } from "./game.js" */
/** @typedef {{ game: Game, field: RefObject<HTMLInputElement | null> }} Props */

/** @type {Record<string, string>} */
const CURSOR_KEYS = { ArrowLeft: "\x88", ArrowRight: "\x89", ArrowDown: "\x8a", ArrowUp: "\x8b" };

/** Fills the field, and the Beeb's input line with it.
 * @param {Props} props
 * @param {string} text */
function fill({ game, field }, text) {
  if (field.current) field.current.value = text;
  game.setDraft(text);
}

/** A real text field, so that every keyboard layout, a phone's keyboard, paste and dictation all work.
 * @param {Props} props */
export function CommandLine(props) {
  const { game, field } = props;
  /** How far back the arrows have gone, and the line that was being typed before. */
  const recall = useRef({ steps: 0, draft: "" }).current;
  /** Left or right in an empty field wakes the verb bar, on a disc that has one. It then gets up and down too. */
  const onVerbBar = useRef(false);

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (field.current);
    const line = input.value;
    input.value = "";
    recall.steps = 0;
    if (!line && game.status === "page") game.turnPage();
    else if (!line && onVerbBar.current) game.press("\n");
    else game.send(line);
  }

  /** @param {KeyboardEvent & { currentTarget: HTMLInputElement }} event */
  function browse(event) {
    if (event.currentTarget.value) onVerbBar.current = false;
    else if (event.key === "ArrowLeft" || event.key === "ArrowRight") onVerbBar.current = true;
    if (onVerbBar.current && CURSOR_KEYS[event.key]) return game.press(CURSOR_KEYS[event.key]);

    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const history = game.transcript.history();
    if (recall.steps === 0) recall.draft = event.currentTarget.value;
    recall.steps = Math.max(0, Math.min(history.length, recall.steps + step));
    fill(props, history[history.length - recall.steps] ?? recall.draft);
  }

  /** Several lines are run one after another; a field would join them.
   * @param {ClipboardEvent & { currentTarget: HTMLInputElement }} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    event.currentTarget.value = "";
    game.send((value.slice(0, selectionStart ?? 0) + text + value.slice(selectionEnd ?? 0)).trim());
  }

  const paging = game.status === "page";
  return html`
    <form class="player-command" onSubmit=${submit}>
      <input
        ref=${field}
        aria-label="Command"
        placeholder=${paging ? "Press Return for more" : "Type a command"}
        autocomplete="off"
        autocapitalize="none"
        autocorrect=${false}
        spellcheck=${false}
        enterkeyhint="send"
        onInput=${() => game.setDraft(field.current?.value ?? "")}
        onKeyDown=${browse}
        onPaste=${paste}
      />
      <button class="key primary" onMouseDown=${keepFocus}>${paging ? "More" : "Return"}</button>
      <span class="unseen" role="status">${paging && "Press Return for more."}</span>
    </form>
  `;
}

/** Pressing a button leaves the caret, and a phone's keyboard, where they were. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

const DIRECTIONS = ["north", "south", "east", "west", "up", "down"];

/** Buttons for the exits and the commonest commands.
 * @param {Props} props */
export function Keypad(props) {
  const { game, field } = props;
  const words = game.emulator.buttonWords();
  const [look, inventory, get, drop] = words.slice(DIRECTIONS.length);

  /** @param {string} command */
  function send(command) {
    if (field.current) field.current.value = "";
    game.send(command);
  }
  /** @param {string} verb */
  function start(verb) {
    fill(props, `${verb} `);
    field.current?.focus();
  }
  /** @param {string} label
   * @param {string} word Empty if the game has no such word.
   * @param {(word: string) => void} action */
  const key = (label, word, action = send) =>
    html`<button type="button" class="key" disabled=${!word} onClick=${() => action(word)}>${label}</button>`;

  // An exit that is not listed may still be there, in the dark or by a trick, so its key is dimmed and not disabled.
  return html`
    <div class="player-keypad" onMouseDown=${keepFocus}>
      <div class="exits" role="group" aria-label="Exits">
        ${DIRECTIONS.map(
          (name, index) => html`
            <button
              type="button"
              class="key ${name} ${game.exits[index] ? "primary" : ""}"
              aria-label="Go ${name}${game.exits[index] ? "" : " (no exit in sight)"}"
              onClick=${() => send(words[index])}
            >
              ${(words[index] || name)[0].toUpperCase()}
            </button>
          `,
        )}
      </div>
      <div class="verbs" role="group" aria-label="Commands">
        ${key("Look", look)} ${key("Get…", get, start)} ${key("Drop…", drop, start)} ${key("Inventory", inventory)}
        ${key("Undo", "#UNDO")} ${key("Save", "#SAVE")} ${key("Restore", "#RESTORE")}
        ${key("Picture", "\t", (tab) => game.press(tab))}
      </div>
    </div>
  `;
}
