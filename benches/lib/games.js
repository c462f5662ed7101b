// Three sizes of game that the packer was never tuned on, and a real one with pictures, which may be absent.

import { mkdirSync, writeFileSync } from "node:fs";

const FOLDER = "target/bench";

/** ScottKit source with nearly the most rooms, items, messages and actions, and a database near its limit. */
function largest() {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 0x7fffffff;
    return state % limit;
  };
  const word = () => Array.from({ length: 2 + below(2) }, () => "bdgklmnprstv"[below(12)] + "aeiou"[below(5)]).join("");
  const lexicon = Array.from({ length: 400 }, word);
  const prose = (words) => Array.from({ length: words }, () => lexicon[below(1 + below(lexicon.length))]).join(" ");
  const each = (count, write) => Array.from({ length: count }, (_, number) => write(number)).join("");
  const messages = Array.from({ length: 250 }, () => `${prose(8)}.`);
  const exits = (room) => ` exit north r${(room + 1) % 250}\n exit south r${(room + 249) % 250}\n`;
  return [
    "wordlen 4\n",
    each(250, (room) => `room r${room} "${prose(5)}"\n${exits(room)}`),
    each(250, (item) => `item i${item} "${prose(2)}"\n at r${below(250)}\n`),
    each(990, (n) => `action v${n % 90} n${n % 97} when here i${below(250)}\n print "${messages[n % 250]}"\n`),
  ].join("");
}

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/largest.sck`, largest());

export const TINY = "examples/starter.sck";
export const USUAL = "examples/lighthouse/game.sck";
export const LARGEST = `${FOLDER}/largest.sck`;
export const BATON = `${process.env.BEEBSAGA_GAMES}/m1goldba.sna`;
