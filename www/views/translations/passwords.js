import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../work/bridge.js";
import { useStore } from "../../work/store.js";

/** Shows the password of the game in play, and takes the game to one that is typed. */
export function Passwords() {
  const project = useStore("project");
  return html`
    <section class="panel translations">
      <h2>Passwords</h2>
      ${
        project?.settings.passwords
          ? html`<${Current} /><${Entered} />`
          : html`<p class="hint">A password holds the whole state of a game. Turn them on under Settings.</p>`
      }
    </section>
  `;
}

function Current() {
  const player = useStore("player");
  const turn = useStore("turn");
  const [password, setPassword] = useState("");
  useEffect(() => {
    const position = player?.position();
    // While the game is being rebuilt, the position may be that of its last version.
    if (position) ask("write_password", position).then(setPassword, () => setPassword(""));
  }, [player, turn]);
  return html`<label class="field">Where you are now<input class="password" readonly value=${password} /></label>`;
}

function Entered() {
  const player = useStore("player");
  const [outcome, setOutcome] = useState({ text: "", isBad: false });
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const submit = async (event) => {
    event.preventDefault();
    const password = String(new FormData(event.currentTarget).get("password")).replace(/\s/g, "");
    try {
      const { room, carried } = await ask("read_password", password);
      player?.send(`#PASSWORD ${password}`);
      setOutcome({ text: `${room} (Carrying: ${carried.join(", ") || "nothing"}.)`, isBad: false });
    } catch (error) {
      setOutcome({ text: `Refused: ${error instanceof Error ? error.message : error}.`, isBad: true });
    }
  };
  return html`
    <form class="row fields" onSubmit=${submit}>
      <label class="field wide">
        Go to a password
        <input class="password" name="password" required autocomplete="off" autocapitalize="none" spellcheck=${false} />
      </label>
      <button type="submit" class="key">Go</button>
    </form>
    <div role="status">${outcome.text && html`<p class="notice ${outcome.isBad ? "bad" : ""}">${outcome.text}</p>`}</div>
  `;
}
