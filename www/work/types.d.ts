// The page's state. The worker's answers are typed from their Rust.

import type {
  About,
  Built,
  Encoding,
  FoundGame,
  State as GameState,
  Model,
  ReadError,
  Sizes,
  Slot,
  Subject,
  Summary,
} from "../../pkg/beebsaga.js";
import type { Game } from "../player/game.js";
import type { Method } from "./bridge.js";
import type { Revision } from "./revisions.js";

export type * from "../../pkg/beebsaga.js";

export interface State {
  project: Summary | null;
  /** Counts the games that have been loaded. */
  loads: number;
  /** Counts those, and every change to them. */
  revision: number;
  /** The open project's place in My games. It is the same in every tab, and after a reload. */
  projectId: string;
  entry: Entry | null;
  /** The changes that are not yet stored, oldest first. */
  pending: Change[];
  /** The field of this tab that the open revision was typed in. */
  typedField: string | null;
  sourceErrors: Finding[];
  sizes: { value?: Sizes; error?: string };
  /** The last build that succeeded. */
  build: Built | null;
  buildError: string;
  busy: boolean;
  /** The search for the finished disc is under way, and the figures on show may change. */
  finishing: boolean;

  drop: Drop;
  problems: Problem[];
  news: News | null;
  /** What a long job has got to. */
  progress: string;
  /** A dropped game whose pictures would fit the open one. */
  offer: FoundGame | null;
  library: Entry[];
  collection: Collection | null;
  /** My games is open, on all of the library or on the part that a drop held. */
  listed: { ids?: string[]; best?: string[] } | null;
  /** The browser has refused to store something, which is only in this tab's memory. */
  unstored: boolean;

  view: string;
  /** What the editor has been asked to show. */
  place: Place | null;
  /** With none, the Pictures view shows the first in the tray, or else the first in the game. */
  chosenPicture: Slot | null;
  solving: import("../views/test/types.js").Solving | null;

  chosenModel: Model;
  /** Those that can run the last build. */
  ableModels: Model[];
  /** The chosen model, unless the disc needs another. */
  model: Model;
  /** The user's own ROMs. */
  roms: Uint8Array[] | null;
  /** In the Machine view's drive. */
  otherDisc: OtherDisc | null;
  otherGame: Game | null;
  player: Game | null;
  turn: Turn | null;
}

/** A project, or a disc that has been written to, in My games. */
export interface Entry {
  version: number;
  id: string;
  kind: "game" | "disc";
  /** Those of its head. */
  about: About;
  createdAt: number;
  changedAt: number;
  openedAt: number;
  /** 0 unless it is in the bin. */
  binnedAt: number;
  /** The revision that it stands at. */
  head: string;
  /** What Redo goes through, last first. */
  undone: string[];
  /** Oldest first. */
  revisions: Revision[];
  /** Revisions that have gone from the list, but whose chunks may still be stored. */
  dropped: string[];
}

export interface Change {
  /** That of the revision that it makes. */
  id: string;
  projectId: string;
  label: string | ((result: never) => string);
  method: Method;
  args: unknown[];
  says?: boolean;
  field?: string;
  /** The typing that this only adds to. */
  continues?: string;
}

export interface News {
  text: string;
  /** Undo is offered for as long as this revision is the head. */
  undoes?: string;
  actions?: { label: string; run: () => unknown }[];
}

export interface NamedFile {
  name: string;
  file: File;
}

export interface Drop {
  files: NamedFile[];
  encoding?: Encoding;
  /** The files join the open game, even if they hold another. */
  addOnly?: boolean;
  /** A game among them is opened, even if its pictures would fit the open one. */
  asOwnGame?: boolean;
}

/** Something that went wrong, with its place if it is in a file. */
export type Problem = Pick<ReadError, "message"> & Partial<ReadError>;
export type Finding = Pick<Problem, "message" | "span">;
export type Place = Extract<Subject, { number: number }>;

export interface Turn {
  state: GameState;
  marks: number[];
}

/** A disc of the user's, with all that has been written to it. */
export interface OtherDisc {
  name: string;
  image: Uint8Array;
  /** Once it has been written to. */
  entry?: Entry;
}

/** The ticked games, on collection discs of one side or two, or each on a disc of its own. */
export interface Collection {
  kind: "ssd" | "dsd" | "each";
  /** Empty for the usual one. */
  title: string;
  /** The discs are still being made again, for the latest kind and title. */
  isStale?: boolean;
  discs: { name: string; image: Uint8Array; report?: import("../../pkg/beebsaga.js").CollectionReport }[];
}
