// How numbers are written on the page.

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en-GB");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} part @param {number} whole */
export const percent = (part, whole) => `${whole ? Math.round((100 * part) / whole) : 0}%`;

/** An address as the Beeb writes it.
 * @param {number} value */
export const address = (value) => `&${value.toString(16).toUpperCase().padStart(4, "0")}`;
