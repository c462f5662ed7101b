// Changing the loaded project. Every change is followed by a save and a new build.

import { ask } from "./bridge.js";
import { update } from "./store.js";

/** @import { Workbench } from "../../pkg/beebsaga.js" */
/** @import { Method } from "./bridge.js" */

/** Calls a method that changes the project; views then ask again, and the game is saved and rebuilt.
 * @template {Method} M
 * @param {M} method
 * @param {Parameters<Workbench[M]>} args
 * @returns {Promise<ReturnType<Workbench[M]>>} */
export async function change(method, ...args) {
  const value = await ask(method, ...args);
  update({ project: await ask("summary") });
  return value;
}
