import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { pack } from "../../pkg/node.js";
import { beebsaga, EXAMPLE, packExample } from "./games.js";
import { shared, temporaryFolder } from "./harness.js";

function nativeDisc(t, ...args) {
  const file = join(temporaryFolder(t), "game.ssd");
  beebsaga("pack", ...args, "-o", file);
  return readFileSync(file);
}

for (const [display, layout] of [
  ["colour", "dense"],
  ["teletext", "classic"],
]) {
  test(`the built module packs the example as the command does: ${display}, ${layout}`, (t) => {
    assert.ok(
      nativeDisc(t, EXAMPLE, "--display", display, "--layout", layout).equals(packExample({ display, layout }).disc),
    );
  });
}

test("the built module packs real games as the command does", (t) => {
  const folder = shared(t, "games");
  if (!folder) return;
  const games = readdirSync(folder).filter((name) => name.endsWith(".dat"));
  for (const game of games.filter((_, index) => index % 8 === 0).map((name) => join(folder, name))) {
    assert.ok(nativeDisc(t, game).equals(pack(readFileSync(game), { name: basename(game) }).disc), game);
  }
});
