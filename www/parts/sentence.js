/** One of the packer's messages, which start in lower case and have no full stop, as a sentence of its own.
 * @param {string} message */
export const sentence = (message) => message.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?!]$/, "$&.");
