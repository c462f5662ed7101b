// The whole wasm module on the main thread, for the emulator alone: the packer runs in the worker.

import * as wasm from "../../pkg/beebsaga.js";

export const loaded = wasm.default().then(() => wasm);
