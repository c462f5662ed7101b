import { useEffect, useState } from "preact/hooks";

/** The start of a long list, growing by `step` each frame, so that drawing it never holds up the page.
 * @template T
 * @param {T[]} list
 * @param {number} step */
export function useGradually(list, step) {
  const [grown, setGrown] = useState({ list, count: step });
  const count = grown.list === list ? grown.count : step;
  useEffect(() => {
    if (count < list.length) setGrown({ list, count: count + step });
  }, [list, count, step]);
  return list.slice(0, count);
}
