// Gathers the licences of the crates and npm packages that end up in what we ship, from the packages themselves.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Package */

const TARGET = "wasm32-unknown-unknown";
/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 26 });

/** The crates linked into a wasm module.
 * @param {string[]} features Cargo's options for that module.
 * @returns {Package[]} */
export function crates(...features) {
  const tree = cargo("tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none", ...features);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & { manifest_path: string, source: string | null })[]} */
  const all = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((found) => ({ ...found, folder: dirname(found.manifest_path) }));
}

/** The npm packages in some bundles.
 * @param {{ metafile?: import("esbuild").Metafile }[]} bundles
 * @returns {Package[]} */
export function npmPackages(...bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders]
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(`${folder}/package.json`, "utf8")), folder }));
}

/** A package's licence files. Where it offers a choice that includes MIT, we take MIT.
 * @param {Package} bundled */
function licenceText({ folder, license }) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name));
  const mit = files.filter(({ name }) => /mit/i.test(name) && !license.includes("AND"));
  const texts = (mit.length ? mit : files).map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n") || "The package names its licence, and holds no copy of it.";
}

/** Our licence, then each other licence once, under the packages that use it.
 * @param {Package[]} packages */
export function notices(packages) {
  /** @type {Map<string, string[]>} */
  const users = new Map([[readFileSync("LICENSE", "utf8").trim(), ["beebsaga (MIT)"]]]);
  for (const bundled of packages) {
    const text = licenceText(bundled);
    users.set(text, [...(users.get(text) ?? []), `${bundled.name} ${bundled.version} (${bundled.license})`]);
  }
  return [...users].map(([text, names]) => `${"=".repeat(79)}\n${names.join("\n")}\n\n${text}\n`).join("\n");
}
