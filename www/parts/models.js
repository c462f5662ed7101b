export const MODEL_NAMES = { b: "Model B", master: "Master 128" };
