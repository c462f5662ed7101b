// The shapes of the page's state and of the worker's answers.

import type { Game } from "../player/game.js";
import type { Work } from "./shelf.js";

export interface State {
  project: Summary | null;
  /** Counts the games that have been loaded. */
  loads: number;
  /** Counts those, and every change to them. */
  revision: number;
  /** What the editor holds, while that is not yet part of the project. */
  draft: string | null;
  sourceErrors: Finding[];
  sizes: { value?: Sizes; error?: string };
  /** The last build that succeeded. */
  build: Build | null;
  buildError: string;
  busy: boolean;

  drop: Drop;
  problems: Problem[];
  news: string | null;
  choice: Found["games"] | null;
  shelf: Work[];
  shelfId: string;

  view: string;
  /** What the editor has been asked to show. */
  place: Place | null;

  model: "b" | "master";
  /** The user's own ROMs. */
  roms: Uint8Array[] | null;
  /** In the Machine view's drive. */
  otherDisc: OtherDisc | null;
  player: Game | null;
  /** With these two, a new build is played back to where the old one was. */
  seed: number;
  commands: string[];
  turn: Turn | null;
}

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
  voice: "first" | "second";
  settings: Settings;
  languages: [code: string, name: string][];
  /** Each room's text, by number. */
  rooms: string[];
  pictures: number;
  file: string;
  format: string;
  size: number;
  notes: string[];
}

export type Encoding = "utf-8" | "windows-1252" | "cp437";

export interface NamedFile {
  name: string;
  file: File;
}

export interface Drop {
  files: NamedFile[];
  encoding?: Encoding;
  onlyLend?: boolean;
}

export interface Found {
  games: { title: string; file: string; format: string; pictures: number }[];
  problems: Problem[];
  /** The images that found no room. */
  waiting: string[];
  lent: boolean;
}

export interface Span {
  line: number;
  from: number;
  to: number;
}

export interface Finding {
  message: string;
  span?: Span | null;
}

export interface Problem extends Finding {
  file?: string;
  wrongEncoding?: boolean;
}

export interface Place {
  kind: "action" | "room" | "item";
  number: number;
}

export interface Named {
  place: Place;
  name: string;
}

export interface Turn {
  state: { room: number };
  marks: number[];
}

export interface Scene {
  fired: Named[];
  room: Named;
  here: Named[];
  carried: Named[];
  flags: string[];
  counters: string[];
  items: { item: Named; room: Named | null; carried: boolean }[];
}

export interface Section<Bytes = number | null> {
  name: string;
  plain: Bytes;
  classic: Bytes;
  dense: Bytes;
}

export interface Scheme extends Record<"messages" | "rooms" | "objects" | "dictionary" | "total", number> {
  name: string;
}

export interface Sizes {
  sections: Section[];
  total: Section<number>;
  schemes: Scheme[];
}

export interface Region {
  name: string;
  start: number;
  length: number;
  kind: string;
}

export interface MachineReport {
  model: State["model"];
  layout: string;
  display: string;
  bytes: Record<"database" | "engine" | "pictures" | "free", number>;
  pictures: number;
  pictures_paged: number;
  memory: Region[];
}

export interface Build {
  disc: Uint8Array;
  report: { machines: MachineReport[]; disc_bytes_free: number; reasons: string[]; notes: string[] };
}

/** A disc of the user's, with all that has been written to it. */
export interface OtherDisc {
  stem: string;
  image: Uint8Array;
}
