/** How mouse, finger and keys work the points on the board. */

/** @import { Point } from "./api.js" */

/** How near to a point a press must be. */
const REACH_PIXELS = 24;
/** A press that strays less than this only picks. */
const DRAG_PIXELS = 4;
const FINGER_PIXELS = 10;
const DOUBLE_TAP_MILLISECONDS = 450;
/** In the board's units, of which its longer side has a thousand. */
const STEP = 5;
const FINE_STEP = 0.5;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const TURNS = { n: 1, pagedown: 1, p: -1, pageup: -1 };

/**
 * @typedef {object} Handling
 * @property {() => Point[]} points those that can be worked just now
 * @property {() => Point | undefined} picked
 * @property {(point: Point | undefined) => void} pick
 * @property {(step: number) => void} pickNext
 * @property {(u: number, v: number) => void} move the picked point
 * @property {() => void} drop
 * @property {() => void} togglePin
 */

/** @param {SVGSVGElement} svg @param {Handling} handling */
export function handle(svg, handling) {
  /** @type {{pointer: number, x: number, y: number, u: number, v: number, point?: Point, isFinger: boolean, holds: boolean, dragged: boolean} | null} */
  let press = null;
  /** @type {{point?: Point, time: number}} */
  let lastTap = { time: 0 };
  const screen = () => svg.getScreenCTM() ?? new DOMMatrix();

  /** @param {{clientX: number, clientY: number}} event */
  function pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(screen().inverse());
    let least = REACH_PIXELS / screen().a;
    let nearest;
    for (const point of handling.points()) {
      const distance = Math.hypot(point.u - x, point.v - y);
      if (distance < least) [least, nearest] = [distance, point];
    }
    return nearest;
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || press) return;
    const point = pointAt(event);
    const isFinger = event.pointerType === "touch";
    // A finger may be about to scroll, so it drags only a point that a tap has picked.
    const holds = Boolean(point) && (!isFinger || point === handling.picked());
    press = {
      pointer: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      point,
      u: point?.u ?? 0,
      v: point?.v ?? 0,
      isFinger,
      holds,
      dragged: false,
    };
    if (!holds) return;
    handling.pick(point);
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!press) svg.classList.toggle("near", pointAt(event) !== undefined);
    if (press?.pointer !== event.pointerId) return;
    const dx = event.clientX - press.x;
    const dy = event.clientY - press.y;
    press.dragged ||= Math.hypot(dx, dy) > (press.isFinger ? FINGER_PIXELS : DRAG_PIXELS);
    if (!press.dragged || !press.holds) return;
    svg.classList.add("dragging");
    handling.move(press.u + dx / screen().a, press.v + dy / screen().a);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { point, holds, dragged } = press;
    press = null;
    svg.classList.remove("dragging");
    if (dragged && holds) handling.drop();
    if (dragged || event.type !== "pointerup") return;
    const isDouble = point && point === lastTap.point && event.timeStamp - lastTap.time < DOUBLE_TAP_MILLISECONDS;
    lastTap = { point: isDouble ? undefined : point, time: event.timeStamp };
    handling.pick(point);
    if (isDouble) handling.togglePin();
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  // Neither the page nor the map moves with a point that is held.
  for (const type of ["touchstart", "mousedown"]) {
    svg.addEventListener(
      type,
      (event) => {
        if (!press?.holds) return;
        event.stopPropagation();
        if (type === "touchstart") event.preventDefault();
      },
      { passive: false },
    );
  }
  svg.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    const [arrow, turn, picked] = [ARROWS[key], TURNS[key], handling.picked()];
    if (arrow && picked) {
      const step = event.shiftKey ? FINE_STEP : STEP;
      handling.move(picked.u + step * arrow[0], picked.v + step * arrow[1]);
      handling.drop();
    } else if (arrow || turn) handling.pickNext(turn ?? 1);
    else if (key === "escape") handling.pick(undefined);
    else if (key !== "enter" && key !== " ") return;
    else if (!event.repeat) handling.togglePin();
    event.preventDefault();
  });
}
