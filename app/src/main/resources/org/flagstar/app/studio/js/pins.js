/** Which pins a search can keep. The others are set aside, and come back with a search that can. */
import { survey } from "./api.js";
import { counted } from "./dom.js";

/** @import { Point, Problem } from "./api.js" */

/** What keeps a problem from having pins; empty if nothing does. @param {Problem} problem */
export function barToPins({ settings, uploads }) {
  if (settings.symmetry) return "a symmetry";
  if (settings.each) return "points in every feature";
  // A search takes pins as existing sites, which cost nothing to build and count as open today.
  if (settings.goal === "cost") return "the least cost";
  if (settings.status) return "statuses";
  if (settings.rows || (settings.layout ?? "best") !== "best") return "this layout";
  if (uploads.some(([role]) => role === "fixed")) return "a file of existing sites";
  return uploads.some(([role]) => role === "costs") ? "a table of costs" : "";
}

/** @param {[number, number][]} places @returns {Point[]} */
export function pinsAt(places) {
  return places.map(([x, y]) => ({ x, y, u: 0, v: 0, pinned: true, feature: 0 }));
}

/**
 * @param {Problem} problem @param {Point[]} all
 * @returns {Promise<{space: string, kept: Point[], aside: Point[], notes: string[]}>}
 */
export async function sortPins(problem, all) {
  const places = all.map(({ x, y }) => `${x},${y}`);
  const pins = all.filter((_, at) => places.indexOf(places[at]) === at);
  const { system, shown } = await survey(problem, pins);
  const space = `${problem.settings.shape} ${system}`;
  const bar = barToPins(problem);
  const kept = pins.filter((pin, at) => !bar && shown[at] && (pin.space ?? space) === space);
  const aside = pins.filter((pin) => !kept.includes(pin));
  const reason = bar ? `pins cannot go with ${bar}` : "that is not where they were pinned";
  const notes =
    aside.length > 0
      ? [`${counted(aside.length, "pin")} set aside, as ${reason}; they come back when they fit again`]
      : [];
  return { space, kept, aside, notes };
}
