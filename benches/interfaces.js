// What each feature takes through the command line and the npm package, on a tiny game, a usual one and the largest.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { link, pack, play } from "../pkg/node.js";
import { LARGEST, TINY, USUAL } from "./lib/games.js";
import { median, table } from "./lib/report.js";

const ROUNDS = 5;
const TURNS = 100;
const PICTURES = "examples/lighthouse/pictures.txt";
const SCRIPT = "target/bench/script.txt";
const GAMES = [TINY, USUAL, LARGEST];

function milliseconds(action) {
  const round = () => {
    const began = performance.now();
    action();
    return performance.now() - began;
  };
  return median(Array.from({ length: ROUNDS }, round)).toFixed(0);
}

const commands = Array.from({ length: TURNS }, (_, turn) => (turn % 2 ? "SOUTH" : "NORTH"));
writeFileSync(SCRIPT, commands.join("\n"));

/** Each gives the action to time, for one game. */
const commandLine =
  (command, ...rest) =>
  (game) =>
  () =>
    execFileSync(process.env.BEEBSAGA, [command, game, ...(game === USUAL ? ["--pictures", PICTURES] : []), ...rest], {
      stdio: ["ignore", "pipe", "pipe"],
    });
const packed = (game) =>
  pack(readFileSync(game), { name: game, files: game === USUAL ? { "pictures.txt": readFileSync(PICTURES) } : {} });
const withPacked = (use) => (game) => use.bind(null, packed(game));

const FEATURES = {
  "beebsaga pack": commandLine("pack", "-o", "target/bench/game.ssd"),
  "beebsaga inspect": commandLine("inspect"),
  "beebsaga convert": commandLine("convert", "-o", "target/bench/game.zip"),
  "beebsaga link": commandLine("link", "--base", "http://localhost/"),
  [`beebsaga play, ${TURNS} moves`]: commandLine("play", "--script", SCRIPT),
  "npm pack()": (game) => () => packed(game),
  "npm link()": withPacked(({ linkDisc }) => link(linkDisc, "http://localhost/")),
  "npm play(), to the prompt": withPacked(({ disc }) => play(disc)),
  [`npm play(), ${TURNS} moves`]: withPacked(({ disc }) => {
    const game = play(disc);
    for (const command of commands) game.turn(command);
  }),
};

const rows = Object.entries(FEATURES).map(([name, prepare]) => [
  name,
  ...GAMES.map((game) => milliseconds(prepare(game))),
]);
table(`Milliseconds, median of ${ROUNDS}`, [["", "Tiny", "Usual, with pictures", "Largest"], ...rows]);
