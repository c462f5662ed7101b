/** One turn: what was typed, the reply, and the room if it looked different afterwards.
 * @typedef {{ command?: string, reply: string, room?: string }} Entry */

// A disc may print for ever, so everything here has a bound.
const MAX_REPLY = 8000;
const MAX_ENTRIES = 5000;
const STORED_ENTRIES = 40;

/** The game so far, as text. */
export class Transcript {
  /** @type {Entry[]} */
  entries = [];
  /** How many entries have dropped off the front, so that each of the rest keeps its number. */
  dropped = 0;
  #room = "";

  /** Starts again from the entries of an earlier visit. @param {Entry[]} entries */
  restore(entries) {
    this.dropped += this.entries.length;
    this.entries = [...entries];
    this.begin();
  }

  /** @param {string} [command] None, when the machine has just booted. */
  begin(command) {
    if (command === undefined) this.#room = "";
    if (this.entries.push({ command, reply: "" }) > MAX_ENTRIES) {
      this.entries.shift();
      this.dropped += 1;
    }
  }

  /** @param {string} text */
  addReply(text) {
    const entry = this.entries.at(-1);
    if (entry && entry.reply.length < MAX_REPLY) entry.reply += text.slice(0, MAX_REPLY - entry.reply.length);
  }

  /** @param {string} view */
  showRoom(view) {
    const entry = this.entries.at(-1);
    if (entry && view !== this.#room) entry.room = view.slice(0, MAX_REPLY);
    this.#room = view;
  }

  /** The last turns, which are worth keeping for the next visit. */
  recent() {
    return this.entries.slice(-STORED_ENTRIES);
  }

  /** What was typed, oldest first, without repeats side by side. */
  history() {
    const commands = this.entries.flatMap(({ command }) => command || []);
    return commands.filter((command, index) => command !== commands[index - 1]);
  }

  toString() {
    const turns = this.entries.map(({ command, reply, room }) =>
      [command !== undefined && `> ${command}`, reply.trim(), room?.trim()].filter(Boolean).join("\n"),
    );
    return `${turns.filter(Boolean).join("\n\n")}\n`;
  }
}
