// The worker's answers to the pictures view.

import type { Slot } from "../../parts/slots.js";

export type Colour = "black" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "white";

export interface Point {
  x: number;
  y: number;
}

export interface Shown {
  rgba: Uint8Array;
  palette: Colour[] | null;
  notes: string[];
  bytes: number;
  milliseconds: number;
  /** The unfinished picture, at fifty fields a second, if a film was asked for. */
  fields: Uint8Array[];
}

export interface Entry {
  slot: Slot;
  shown: Shown | null;
}

export interface Drawing {
  background: Colour;
  strokes: unknown[];
}

export interface Study extends Entry {
  original: Uint8Array;
  drawing: Drawing | null;
  corners: Point[];
  overridden: boolean;
}

export type Edit = { line: [Point, Point] } | { fill: [Point, Colour] } | { erase: Point } | { background: Colour };
