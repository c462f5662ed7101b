import { useEffect, useState } from "preact/hooks";

/** The start of a long list, growing by `step` each frame, so that drawing it never holds up the page.
 * @template T
 * @param {T[]} list
 * @param {number} step
 * @param {unknown} [subject] The list starts short again when this changes. */
export function useGradually(list, step, subject = list) {
  const [grown, setGrown] = useState({ subject, count: step });
  const count = grown.subject === subject ? grown.count : step;
  useEffect(() => {
    if (count < list.length) setGrown({ subject, count: count + step });
  }, [subject, list.length, count, step]);
  return list.slice(0, count);
}
