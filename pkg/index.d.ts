/** A file's bytes, or its text. */
export type Content = Uint8Array | ArrayBuffer | string;

/** With none of these, a game gets the best disc that can be made. */
export interface PackOptions {
  /** The game's file name, for messages and as a title for a game that has none. */
  name?: string;
  /** Pictures and translations, by file name. */
  files?: Record<string, Content>;
  display?: "auto" | "text" | "teletext" | "colour" | "master";
  layout?: "auto" | "classic" | "dense";
  /** From 1 to 65535. Fixes the dice on the disc. */
  seed?: number;
  /** Puts this language alone on the disc. */
  language?: string;
  passwords?: boolean;
  verbBar?: boolean;
  fortyTracks?: boolean;
}

export interface Packed {
  title: string;
  /** A bootable `.ssd` image. */
  disc: Uint8Array;
  /** The same with only what a Model B needs, which makes a shorter link. */
  linkDisc: Uint8Array;
  /** As `beebsaga pack --json` prints it. */
  report: {
    layout: "classic" | "dense";
    display: "text" | "teletext" | "colour" | "master";
    pictures_resident: boolean;
    bytes: { database: number; engine: number; pictures: number; free: number };
  };
}

export interface PlayOptions {
  model?: "b" | "master";
  /** For a disc that holds several. The default is its first. */
  language?: string;
  /** Fixes the dice of a disc that was packed without a seed. */
  seed?: number;
}

export interface State {
  room: number;
  /** Each item's room, or 255 if it is carried. */
  items: number[];
  /** Flag n is bit n. */
  flags: number;
  counter: number;
  over: boolean;
}

/** A game that is waiting for a command on an emulated BBC Micro. */
export interface Game {
  title: string;
  /** What it printed before its first prompt. */
  opening: string;
  /** Types a command, and gives the reply. */
  turn(command: string): string;
  /** The room, its exits and what is in sight. */
  view(): string;
  state(): State;
  /** The screen in RGBA, ready for `new ImageData(data, width)`. */
  screen(): { width: number; height: number; data: Uint8ClampedArray };
  /** The disc as it is now, with any saved games. */
  disc(): Uint8Array;
}

/** Packs a game in any format that beebsaga reads. Throws an `Error` that says what is wrong and where. */
export function pack(game: Content, options?: PackOptions): Packed;

/** Boots a disc that beebsaga made. Throws for any other. */
export function play(disc: Content, options?: PlayOptions): Game;

/** A link that holds the disc, and plays it on the beebsaga site at the given address. */
export function link(disc: Content, site: string): string;
