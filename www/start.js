// The site has one address. A fragment that holds a game opens the player, and downloads none of the workbench.

const LONGEST_START_MS = 2000;

const holdsGame = () => /^#play\d/.test(location.hash);
const part = holdsGame() ? "player" : "main";

/** @param {"link" | "script"} tag
 * @param {object} properties */
const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));

const wasm = part === "player" ? "player_bg.wasm" : "beebsaga_bg.wasm";
add("link", { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: wasm });
add("link", { rel: "modulepreload", href: `${part}.js` });
add("link", {
  rel: "stylesheet",
  href: `${part}.css`,
  onload: () => add("script", { type: "module", src: `${part}.js` }),
});

addEventListener("hashchange", () => {
  if (part === "player" || holdsGame()) location.reload();
});

// Storing the site would slow its start, so that waits until the game's first prompt, or until none is likely to come.
const started = new Promise((resolve) => {
  addEventListener("game-waits", resolve, { once: true });
  setTimeout(resolve, LONGEST_START_MS);
});

// Browsers offer service workers only to secure pages. Without one the site works, but not offline.
started.then(async () => {
  const registered = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (registered) (await navigator.serviceWorker.ready).active?.postMessage(part);
});
