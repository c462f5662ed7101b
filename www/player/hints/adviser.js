// Starts the hints' worker when it is first wanted, and puts questions to it.

import { fromBase64 } from "../base64.js";

/** @import { Game } from "../game.js" */
/** @import { Advice } from "../../../pkg/hints/hints.js" */

const SCRIPT = "hints-worker.js";
const MODULE = "hints_bg.wasm";

/** The one worker, which remembers the plan that its hints come from.
 * @type {{ game: Game, language?: string, worker: Worker } | undefined} */
let current;
/** @type {Promise<unknown>} */
let lastQuestion = Promise.resolve();

/** An exported page holds these files within it. @param {string} name */
function embedded(name) {
  const text = document.getElementById(name)?.textContent;
  return text ? fromBase64(text) : undefined;
}

async function fetchModule() {
  const response = await fetch(new URL(MODULE, import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("hints could not be fetched. Go online and try again");
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Game} game @param {Uint8Array[]} positions
 * @returns {Promise<Advice>} */
async function put(game, positions) {
  const { language } = game;
  let start = {};
  if (current?.game !== game || current.language !== language) {
    current?.worker.terminate();
    current = undefined;
    const [script, module] = [embedded(SCRIPT), embedded(MODULE) ?? (await fetchModule())];
    const address = script
      ? URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
      : new URL(SCRIPT, import.meta.url);
    current = { game, language, worker: new Worker(address) };
    start = { module, language, disc: game.options.disc, member: game.options.member?.number };
  }
  const { worker } = current;
  worker.postMessage({ ...start, positions });
  const { advice, error } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ error: "hints could not be started" });
  });
  if (advice) return advice;
  worker.terminate();
  current = undefined;
  throw new Error(error);
}

/** @param {Game} game @param {Uint8Array[]} positions After each move so far. */
export function advise(game, positions) {
  const answer = lastQuestion.then(() => put(game, positions));
  lastQuestion = answer.catch(() => {});
  return answer;
}
