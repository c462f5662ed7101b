import { update } from "../work/store.js";

/** Whether the views stand beside the game, and not below it. The style sheets break at the same width. */
export const isSideBySide = () => matchMedia("(width >= 62rem)").matches;

/** Opens a view, and scrolls to it where it lies below the game.
 * @param {string} view */
export function showView(view) {
  update({ view });
  if (!isSideBySide()) document.querySelector(".views")?.scrollIntoView();
}
