import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { Game } from "./game.js" */

const SHOWN_ENTRIES = 100;

/** The transcript's last turns. It is a live region, so a screen reader speaks each reply and each change of room.
 * @param {{ game: Game }} props */
export function Log({ game }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const { entries, dropped } = game.transcript;
  const first = Math.max(0, entries.length - SHOWN_ENTRIES);
  const last = entries.at(-1);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [last, last?.reply, last?.room]);
  return html`
    <div class="player-log" ref=${box} role="log" aria-live="polite" aria-label="Transcript" tabindex="0">
      ${entries.slice(first).map(
        ({ command, reply, room }, index) => html`
          <div key=${dropped + first + index} lang=${game.language}>
            ${command !== undefined && html`<p class="command">${command}</p>`}
            ${reply.trim() && html`<p class="reply">${reply.trim()}</p>`}
            ${room && html`<p class="room">${room.trim()}</p>`}
          </div>
        `,
      )}
    </div>
  `;
}
