import init from "./beebsaga.js";

await init();

export * from "./api.js";
