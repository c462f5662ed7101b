import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { EXAMPLE, inProject, temporaryFolder } from "../checkout.js";

const TARGET = resolve(inProject("."), process.env.CARGO_TARGET_DIR ?? "target");
const cargo = (...args) => execFileSync("cargo", [...args, "--quiet", "--locked"], { cwd: inProject(".") });

/** Installs unoptimised and into the checkout's target folder, so that only this crate is compiled again. */
function assertInstallsAndPlays(t, ...source) {
  const folder = temporaryFolder(t);
  const unoptimised = ["--debug", "--config", "profile.dev.package.beebsaga.opt-level=0"];
  cargo("install", ...source, ...unoptimised, "--target-dir", TARGET, "--root", folder);
  cpSync(EXAMPLE, join(folder, "game"), { recursive: true });
  const beebsaga = (...args) => execFileSync(join(folder, "bin/beebsaga"), args, { cwd: folder, env: {} });
  beebsaga("pack", "game/game.sck", "-o", "game.ssd");
  const played = JSON.parse(beebsaga("play", "game.ssd", "--script", "game/walkthrough.txt", "--json"));
  assert.equal(played.over, true);
}

test("the command installed from a cargo package tarball packs and plays", (t) => {
  cargo("package", "--no-verify", "--allow-dirty");
  const [, version] = readFileSync(inProject("Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  const tarball = join(TARGET, `package/beebsaga-${version}.crate`);
  // Every file in a tarball has the same date, so only a new path tells cargo that the source has changed.
  const source = join(TARGET, "package", createHash("sha256").update(readFileSync(tarball)).digest("hex").slice(0, 12));
  mkdirSync(source, { recursive: true });
  execFileSync("tar", ["-xzf", tarball, "-C", source, "--strip-components=1"]);
  assertInstallsAndPlays(t, "--path", source);
});

test("the command installed from a git URL packs and plays", (t) => {
  if (!existsSync(inProject(".git"))) return t.skip("this copy is not a git checkout");
  assertInstallsAndPlays(t, "--git", pathToFileURL(inProject(".")).href);
});
