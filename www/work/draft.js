// What is typed in the editor. It is stored whether or not it compiles, and becomes the game once it does.

import { ask } from "./bridge.js";
import { followChange, inTurn, save } from "./project.js";
import { complain, state, update } from "./store.js";

const TYPING_PAUSE_MS = 200;
let timer = 0;

/** @param {string} draft */
export function setDraft(draft) {
  update({ draft });
  clearTimeout(timer);
  timer = window.setTimeout(submitDraft, TYPING_PAUSE_MS);
}

export function submitDraft() {
  clearTimeout(timer);
  inTurn(async () => {
    const { draft, project } = state;
    if (draft === null || !project) return;
    const sourceErrors = await ask("edit_source", draft);
    const typedSince = draft !== state.draft;
    if (!typedSince) update({ sourceErrors, draft: sourceErrors.length ? draft : null });
    await (sourceErrors.length ? save(project.title) : followChange());
  }).catch(complain);
}
