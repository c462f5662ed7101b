// Node's fetch cannot read a file, so here the module is read from disc.

import { readFileSync } from "node:fs";
import { initSync } from "./beebsaga.js";

initSync({ module: readFileSync(new URL("beebsaga_bg.wasm", import.meta.url)) });

export * from "./api.js";
