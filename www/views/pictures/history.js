import { useRef, useState } from "preact/hooks";
import { change } from "../../work/project.js";
import { complain } from "../../work/store.js";

/** @import { Drawing, Edit, Study } from "./types.js" */

/** Edits one slot's drawing, with undo. Each step goes straight into the project, so there is nothing to save.
 * @param {Study} opening */
export function useHistory(opening) {
  const { slot } = opening;
  const [study, setStudy] = useState(opening);
  const [waiting, setWaiting] = useState(/** @type {Edit[]} */ ([]));
  const { current: history } = useRef({
    drawings: /** @type {(Drawing | null)[]} */ ([opening.drawing]),
    at: 0,
    lastStep: Promise.resolve(),
  });

  /** A step waits for those before it, so that an undo takes back the right one however quickly it follows.
   * @param {() => Promise<void>} step */
  const inOrder = (step) => {
    history.lastStep = history.lastStep.then(step).catch(complain);
    return history.lastStep;
  };

  /** @param {Edit} edit */
  const apply = async (edit) => {
    setWaiting((edits) => [...edits, edit]);
    await inOrder(async () => {
      /** @type {Study} */
      const edited = await change("edit_drawing", slot, edit);
      if (JSON.stringify(edited.drawing) !== JSON.stringify(history.drawings[history.at])) {
        history.drawings.splice(++history.at, Infinity, edited.drawing);
      }
      setStudy(edited);
    });
    setWaiting((edits) => edits.slice(1));
  };

  /** @param {1 | -1} direction */
  const travel = (direction) =>
    inOrder(async () => {
      const drawing = history.drawings[history.at + direction];
      if (drawing === undefined) return;
      const restored = await change("restore_drawing", slot, drawing);
      history.at += direction;
      setStudy(restored);
    });

  const canUndo = history.at > 0 || waiting.length > 0;
  return { study, waiting, apply, travel, canUndo, canRedo: history.at < history.drawings.length - 1 };
}
