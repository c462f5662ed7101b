// The site has one address. A fragment that holds a game opens the player, and downloads none of the workbench.

const holdsGame = () => /^#play\d/.test(location.hash);
const part = holdsGame() ? "player" : "main";

/** @param {"link" | "script"} tag
 * @param {object} properties */
const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));

add("link", { rel: "modulepreload", href: `${part}.js` });
add("link", {
  rel: "stylesheet",
  href: `${part}.css`,
  onload: () => add("script", { type: "module", src: `${part}.js` }),
});

addEventListener("hashchange", () => {
  if (part === "player" || holdsGame()) location.reload();
});

// Browsers offer service workers only to secure pages. Without one the site works, but not offline.
addEventListener("load", async () => {
  const registered = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (registered) (await navigator.serviceWorker.ready).active?.postMessage(part);
});
