// Collections under Acorn's ROMs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { beebsaga, boot, files, MODELS, scratch, type } from "./referee.js";

const SPECIMENS = process.env.BEEBSAGA_GAMES;
const TRACK = 2560;

function collect(name, games) {
  const { discs } = beebsaga("pack", ...games, "--collection", "-o", scratch(name));
  assert.equal(discs.length, 1);
  return { image: readFileSync(scratch(name)), games: discs[0].games };
}

/** Presses SHIFT-BREAK, and then a game's letter. */
function choose(beeb, letter) {
  assert.match(beeb.shiftBreak().screen.join("\n"), /Press a letter/);
  return type(beeb, letter);
}

test("a game on either side starts, saves and restores, with SHIFT-BREAK between", async () => {
  const sources = Array.from({ length: 15 }, (_, number) => {
    const things = Array.from({ length: number }, (_, at) => `item thing${at} "thing" nowhere\n`).join("");
    writeFileSync(
      scratch(`${number}.sck`),
      `room a "hall ${number}"\n exit north b\nroom b "yard ${number}"\n${things}`,
    );
    return scratch(`${number}.sck`);
  });
  const { image, games } = collect("small.dsd", sources);
  assert.deepEqual([games[0].drive, games[14].drive], [0, 2]);
  for (const model of MODELS) {
    const beeb = await boot(image, model);
    assert.match(type(beeb, "{UP}").screen.join("\n"), /hall 14/);
    type(beeb, "N", "SAVE");
    choose(beeb, "A");
    type(beeb, "N", "SAVE");
    for (const number of [14, 0]) {
      assert.match(choose(beeb, `${games[number].letter}\\`).screen.join("\n"), new RegExp(`hall ${number}`));
      assert.match(type(beeb, "RESTORE").screen.join("\n"), new RegExp(`yard ${number}`), model);
    }
    const second = beeb.image.subarray(TRACK);
    assert.match(files(second)[0].title, /^S[0-9A-F]{5}1$/);
  }
});

test("each of the eleven starts, saves, and restores after the others have saved", {
  skip: !SPECIMENS && "BEEBSAGA_GAMES is not set",
}, async () => {
  const names = readdirSync(SPECIMENS).filter((name) => /^m\d+.*\.sna$/.test(name));
  const { image, games } = collect(
    "eleven.ssd",
    names.map((name) => `${SPECIMENS}/${name}`),
  );
  assert.equal(games.length, 11);
  for (const model of MODELS) {
    const beeb = await boot(image, model);
    /** Saves in slot 1, and gives the newest save of each game without its dice and checksum. */
    const save = () => {
      type(beeb, "#SAVE 1");
      const saves = files(beeb.image).filter(({ title }) => /^S[0-9A-F]{5}1$/.test(title));
      return Object.fromEntries(saves.map(({ title, bytes }) => [title, bytes.subarray(7, -2).toString("hex")]));
    };
    let saved;
    for (const { letter } of games) {
      choose(beeb, letter);
      type(beeb, "GET ALL", "DROP ALL", "N", "S", "E", "W", "D");
      saved = save();
    }
    assert.equal(Object.keys(saved).length, 11);
    for (const { letter, title } of games) {
      choose(beeb, letter);
      type(beeb, "#RESTORE 1");
      assert.deepEqual(save(), saved, `${title} on ${model}`);
    }
  }
});
