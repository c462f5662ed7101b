// Holds the loaded game, away from the main thread. Each message calls one method of the wasm module's Workbench.

import init, { Workbench } from "../pkg/beebsaga.js";

/** @type {Promise<Record<string, (...args: unknown[]) => unknown>>} */
const ready = init().then(() => /** @type {never} */ (new Workbench()));

addEventListener("message", async ({ data: { id, method, args } }) => {
  try {
    postMessage({ id, value: (await ready)[method](...args) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    postMessage({ id, message, crashed: error instanceof WebAssembly.RuntimeError });
  }
});
