/** Whether the views stand beside the game, and not below it. The style sheets break at the same width. */
export const isSideBySide = () => matchMedia("(width >= 62rem)").matches;
