// The shapes of the page's state and of the worker's answers.

import type { Work } from "./shelf.js";

export interface Settings {
  display: "auto" | "text" | "teletext" | "colour" | "master";
  layout: "auto" | "classic" | "dense";
  seed: number | null;
  language: string | null;
  passwords: boolean;
  verbBar: boolean;
  barVerbs: string[];
  fortyTracks: boolean;
}

export interface Summary {
  title: string;
  lamp: "kept" | "removed";
  settings: Settings;
  /** Each room's text, by number. */
  rooms: string[];
  items: string[];
}

export interface Problem {
  message: string;
}

export interface State {
  workId: string;
  /** Counts the changes to the project. */
  revision: number;
  project: Summary | null;
  build: { disc: Uint8Array } | null;
  buildError: string;
  busy: boolean;
  problems: Problem[];
  choice: null;
  shelf: Work[];
  view: string;
  place: null;
  model: "b" | "master";
  /** The user's own ROMs, for the player. */
  roms: unknown;
  /** The running player's handle. */
  player: unknown;
  turn: null;
}
