import { useState } from "preact/hooks";

/** @import { Addresses } from "../../../pkg/beebsaga.js" */

/** Each is a label where there is one, since another build moves the code.
 * @type {Map<string, (string | number)[]>} */
const kept = new Map();

/** Breakpoints that outlast the boot and the view.
 * @param {string} owner
 * @param {Addresses} labels
 * @returns {[number[], (addresses: number[]) => void]} */
export function useBreakpoints(owner, labels) {
  const [places, setPlaces] = useState(kept.get(owner) ?? []);
  /** @param {number[]} addresses */
  const set = (addresses) => {
    const named = addresses.map((at) => Object.keys(labels).find((name) => labels[name] === at) ?? at);
    kept.set(owner, named);
    setPlaces(named);
  };
  return [places.flatMap((place) => (typeof place === "number" ? place : (labels[place] ?? []))), set];
}
