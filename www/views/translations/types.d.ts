// What the worker says about languages.

export interface Key {
  kind: "room" | "item" | "message" | "verb" | "noun" | "engine";
  original: string;
}

export interface Finding {
  fault: "garbled" | "placeholder" | "word" | "character" | "incomplete";
  key: Key | null;
  message: string;
}

export interface Language {
  code: string;
  name: string;
  /** Null for the original. */
  progress: { translated: number; untranslated: number; unused: number } | null;
  findings: Finding[];
  respelt: string[];
}

export interface Row {
  key: Key;
  text: string;
  /** What the engine comes with, if this is one of its messages. */
  fallback: string | null;
  notes: string[];
}
