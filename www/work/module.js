// The whole wasm module on the main thread, since the live state and the debugger need more than the small player
// has. It loads while the worker packs the first game.

import * as wasm from "../../pkg/beebsaga.js";

export const wholeModule = wasm.default().then(() => wasm);
