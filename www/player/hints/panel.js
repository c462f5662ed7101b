// The Hint sheet. Each tap gives a little more away: where to go, which thing matters, then the command.

import { html } from "htm/preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, Sheet } from "../panels/sheet.js";
import { advise } from "./adviser.js";

/** @import { Game } from "../game.js" */
/** @import { PanelProps } from "../types.js" */
/** @import { Advice, Suggestion } from "../../../pkg/hints/hints.js" */

const POLL_MS = 30;

/** How much has been told at the position last asked about, so that closing the sheet does not lose it. */
let told = { position: "", count: 1 };

/** @param {PanelProps} props */
export function Hint({ game, close }) {
  const [answer, setAnswer] = useState(/** @type {{ advice?: Advice, error?: string }} */ ({}));
  const [places, setPlaces] = useState(/** @type {number[]} */ ([]));
  useEffect(() => {
    const ask = async () => {
      while (game.status !== "prompt" && !game.isClosed) {
        game.turnPage();
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
      const settled = game.moves.flatMap(({ position }, index) => (position ? { position, index } : []));
      if (!settled.length) throw new Error("answer the game's question first");
      const position = String(settled.at(-1)?.position);
      if (told.position !== position) told = { position, count: 1 };
      setPlaces(settled.map(({ index }) => index));
      return advise(
        game,
        settled.map(({ position }) => position),
      );
    };
    ask().then(
      (advice) => setAnswer({ advice }),
      (error) => setAnswer({ error: error.message }),
    );
  }, []);
  const { advice, error } = answer;
  return html`
    <${Sheet} title="Hint" kind="hints" close=${close}>
      <div class="advice" role="status" data-advice=${advice?.kind}>
        ${!advice && html`<p>${error ? `There is no hint: ${error}.` : "Thinking…"}</p>`}
        ${advice?.kind === "noIdea" && html`<p>I have found no way to win from here, and nothing new to try. That does not prove that there is none.</p>`}
        ${advice?.kind === "somethingNew" && html`<p>I have not found a whole way to win from here, but there is something new that you can do.</p>`}
        ${advice?.kind === "lost" && html`<${Lost} game=${game} close=${close} advice=${advice} move=${places[advice.back ?? -1]} />`}
        ${advice && "suggestion" in advice && html`<${Steps} game=${game} close=${close} suggestion=${advice.suggestion} />`}
      </div>
    <//>
  `;
}

/** @param {{ game: Game, close: () => void, suggestion: Suggestion }} props */
function Steps({ game, close, suggestion: { room, thing, commands } }) {
  const [count, setCount] = useState(told.count);
  const way = commands.length > 1 ? `${commands.slice(0, -1).join(", ")}, and then ` : "";
  const steps = [
    room === null
      ? html`There is something to do right here.`
      : html`Go to this place: <q>${game.sight.room(room).description}</q>`,
    thing && html`The thing that matters is: <b>${thing}</b>`,
    html`Type ${way}<b>${commands.at(-1)}</b>`,
  ].filter(Boolean);
  const isAllTold = count >= steps.length;
  const tellMore = () => {
    told.count = count + 1;
    setCount(told.count);
  };
  const type = () => {
    game.send(commands.join("\n"));
    close();
  };
  return html`
    ${steps.slice(0, count).map((step) => html`<p class="step">${step}</p>`)}
    <${Choice} label=${isAllTold ? "Type it for me" : "Tell me more"} onClick=${isAllTold ? type : tellMore} />
  `;
}

/** @param {{ game: Game, close: () => void, advice: Advice & { kind: "lost" }, move?: number }} props */
function Lost({ game, close, advice: { isSure, winIsAGuess }, move }) {
  const undone = move === undefined ? [] : game.moves.slice(move + 1);
  const goBack = () => {
    if (move === undefined) game.restart();
    else game.rewind(move);
    close();
  };
  const [first] = undone;
  return html`
    <p>The game cannot be won from here${winIsAGuess && ", if I am right about which ending wins"}.</p>
    ${first && html`<p>It ${isSure ? "could" : "may"} still ${isSure ? "be won" : "have been winnable"} before you typed <b>${first.command?.toUpperCase()}</b>.</p>`}
    <${Choice}
      label=${first ? "Go back to then" : "Start again"}
      detail=${first && `This takes back ${undone.length} ${undone.length === 1 ? "move" : "moves"}. You can go forward again.`}
      onClick=${goBack}
    />
  `;
}
