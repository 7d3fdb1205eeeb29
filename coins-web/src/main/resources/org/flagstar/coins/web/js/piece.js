/** A point or a coin on a board: how it is drawn, and how mouse, finger and keys work it. */
import { allowsMotion, draw } from "./dom.js";

export const PIECE_RADIUS = 50;
export const HALO_RADIUS = PIECE_RADIUS + 14;

/** A press that strays farther than this is a drag, and never a click. A finger or a pen rolls as it lifts. */
const MOUSE_DRIFT_PIXELS = 10;
const FINGER_DRIFT_PIXELS = 16;

/** A tap that misses every piece counts for the nearest, up to this far from its middle. */
const NEAR_MISS_PIXELS = 30;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Piece
 * @property {SVGGElement} group
 * @property {SVGCircleElement} reach all that answers to a pointer
 * @property {SVGGElement} money
 * @property {SVGTextElement} text
 *
 * @typedef {object} Handling
 * @property {() => void} pick
 * @property {() => (dx: number, dy: number) => void} grab returns what follows the drag, in the board's units
 * @property {() => void} drop
 * @property {(dx: number, dy: number) => void} nudge by an arrow key
 */

/** @param {Element} parent @param {string} label @returns {Piece} */
export function drawPiece(parent, label) {
  const group = draw(parent, "g", { class: "piece", role: "button", tabindex: 0 });
  const reach = draw(group, "circle", { class: "reach", r: HALO_RADIUS });
  draw(group, "circle", { class: "halo", r: HALO_RADIUS });
  draw(group, "circle", { class: "focus", r: PIECE_RADIUS + 24 });
  draw(group, "circle", { class: "spot", r: PIECE_RADIUS });
  const money = draw(group, "g", { class: "money" });
  draw(money, "circle", { class: "coin", r: PIECE_RADIUS });
  draw(money, "circle", { class: "milling", r: PIECE_RADIUS - 9 });
  const text = draw(group, "text", { "aria-hidden": "true" });
  text.textContent = label;
  return { group, reach, money, text };
}

/** @param {Element} parent @returns {SVGPathElement} an arrowhead at a piece's scale, which points right at the origin */
export function drawArrowhead(parent) {
  return draw(parent, "path", { class: "arrow", d: "M0,0 -46,24 -36,0 -46,-24Z" });
}

/**
 * Lets elements glide to where they now are.
 * @param {Element[]} elements @param {number[][]} way the offsets to pass on the way there, in their own units
 */
export function glide(elements, ...way) {
  if (!allowsMotion()) return;
  const transform = [...way.map(([dx, dy]) => `translate(${dx}px, ${dy}px)`), "none"];
  for (const element of elements) element.animate({ transform }, { duration: 380, easing: "ease-in-out" });
}

/** @param {Piece[]} pieces @param {MouseEvent} tap @returns {number} the index of the piece that it meant, or -1 */
export function nearestPiece(pieces, tap) {
  const distances = pieces.map(({ reach }) => {
    const { x, y, width, height } = reach.getBoundingClientRect();
    return Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY);
  });
  const least = Math.min(...distances);
  return least <= NEAR_MISS_PIXELS ? distances.indexOf(least) : -1;
}

/** @param {SVGGElement} group @param {SVGSVGElement} board @param {Handling} handling */
export function handle(group, board, handling) {
  /** @type {{pointer: number, x: number, y: number, follow: (dx: number, dy: number) => void} | null} */
  let press = null;
  let dragged = false;
  let clickFollows = false;

  group.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || press) return;
    press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, follow: handling.grab() };
    dragged = false;
    group.setPointerCapture(event.pointerId);
  });
  group.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const dx = event.clientX - press.x;
    const dy = event.clientY - press.y;
    dragged ||= Math.hypot(dx, dy) > (event.pointerType === "mouse" ? MOUSE_DRIFT_PIXELS : FINGER_DRIFT_PIXELS);
    if (!dragged) return;
    const scale = board.getScreenCTM()?.a ?? 1;
    group.classList.add("dragged");
    press.follow(dx / scale, dy / scale);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.pointer !== event.pointerId) return;
    press = null;
    group.classList.remove("dragged");
    const lifted = event.type === "pointerup";
    clickFollows = lifted && event.pointerType !== "touch";
    if (dragged) handling.drop();
    else if (lifted) handling.pick();
  };
  group.addEventListener("pointerup", release);
  group.addEventListener("pointercancel", release);
  /** @param {TouchEvent} event */
  const holdStill = (event) => {
    // This stops the page from scrolling, and the click that a browser would send only after a steady tap.
    event.preventDefault();
    // That click would also have ended any typing.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  group.addEventListener("touchstart", holdStill, { passive: false });
  // A screen reader clicks without pressing.
  group.addEventListener("click", (event) => {
    event.stopPropagation();
    if (!clickFollows) handling.pick();
    clickFollows = false;
  });
  group.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) handling.nudge(...arrow);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) handling.pick();
    event.preventDefault();
  });
}
