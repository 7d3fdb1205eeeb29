import { allowsMotion, draw, find, setAttributes } from "./dom.js";
import { HALO_RADIUS, PIECE_RADIUS, drawArrowhead, drawPiece, glide, handle, nearestPiece } from "./piece.js";
import { captionsFor, clearance, nearestFree, placeCaptions } from "./spacing.js";

export const LAYOUT_SIZE = 1000;
const NUDGE = 40;
const UNFOLD_MS = 1100;
const LONGEST_INSIDE = 3;
const WIDEST_INSIDE = 74;
/** The picture has this many radii round the layout, which keeps a point and its halo in view. */
const MARGIN_RADII = 1.5;
const STEPS_OF_SLIDE = 12;

/**
 * @typedef {import("./rules-api.js").Board} Board
 * @typedef {import("./rules-api.js").StarMove} StarMove
 *
 * @typedef {object} StarListener
 * @property {(point: number) => void} pick
 * @property {() => import("./rules-api.js").StarDrawing} route asks how to draw the layout, which has changed
 * @property {() => void} moved the layout has come to rest
 * @property {(point: number) => void} placed the player has put a point down
 */

/** @param {number} at @returns {number} */
function withinLayout(at) {
  return Math.round(Math.max(0, Math.min(LAYOUT_SIZE, at)));
}

/** @param {StarMove} move @param {StarMove} line @returns {boolean} */
function runsAlong(move, { from, to }) {
  return (move.from === from && move.to === to) || (move.from === to && move.to === from);
}

/** Draws one board of Coins on a Star, and owns where its points stand. It knows no rule. */
export class StarView {
  #svg = find("board", SVGSVGElement);
  #listener;
  #radius = 0;
  #margin;
  #lines;
  #arrow;
  /** @type {StarMove | undefined} */
  #hint;
  #pieces;
  #captions;
  #frame = 0;
  /** @type {number[] | undefined} */
  #destination;

  /** @param {Board} board @param {number[]} layout is changed in place @param {StarListener} listener */
  constructor(board, layout, listener) {
    this.board = board;
    this.layout = layout;
    this.#listener = listener;
    const margin = MARGIN_RADII * board.largestRadius;
    this.#margin = margin;
    this.#svg.setAttribute("viewBox", `${-margin} ${-margin} ${LAYOUT_SIZE + 2 * margin} ${LAYOUT_SIZE + 2 * margin}`);
    this.#svg.replaceChildren();
    const layer = draw(this.#svg, "g");
    this.#lines = board.lines.map(() => draw(layer, "path", { class: "line" }));
    this.#arrow = drawArrowhead(this.#svg);
    this.#pieces = board.labels.map((label, point) => this.#addPoint(label, point));
    this.#captions = board.labels.map((label) =>
      [...label].length > LONGEST_INSIDE ? captionsFor(label, board.labels) : [],
    );
    this.#svg.onclick = (tap) => {
      const point = nearestPiece(this.#pieces, tap);
      if (point >= 0) listener.pick(point);
    };
    this.#place();
  }

  /** The layout as it will be once the points have come to rest. */
  get restingLayout() {
    return this.#destination ?? this.layout;
  }

  /** @param {string} label @param {number} point */
  #addPoint(label, point) {
    const piece = drawPiece(this.#svg, label);
    const letters = [...label];
    piece.text.classList.toggle("snug", letters.length === LONGEST_INSIDE);
    if (letters.length > LONGEST_INSIDE) {
      piece.text.classList.add("caption");
      draw(piece.group, "title").textContent = label;
    } else if (piece.text.getComputedTextLength() > WIDEST_INSIDE) {
      setAttributes(piece.text, { textLength: WIDEST_INSIDE, lengthAdjust: "spacingAndGlyphs" });
    }
    piece.group.dataset.point = label;
    handle(piece.group, this.#svg, {
      pick: () => this.#listener.pick(point),
      grab: () => {
        const [x, y] = this.layout.slice(2 * point);
        return (dx, dy) => this.#put(point, x + dx, y + dy);
      },
      drop: () => this.#putDown(point, this.#spot(point)),
      nudge: (dx, dy) => {
        let spot = this.#spot(point);
        // It hops over points in its way, which would otherwise push it back.
        do spot = [spot[0] + dx * NUDGE, spot[1] + dy * NUDGE];
        while (clearance(spot, this.#others(point)) < this.#gap);
        this.#putDown(point, spot.map(withinLayout));
      },
    });
    return piece;
  }

  /** How far apart in the layout two points must be, so that neither covers the other. */
  get #gap() {
    return 2.1 * this.#radius;
  }

  /** @param {number} point @returns {number[][]} where all other points stand in the layout */
  #others(point) {
    return this.board.labels.flatMap((_, other) => (other === point ? [] : [this.#spot(other)]));
  }

  /** @param {number} point @param {number[]} spot in the layout */
  #putDown(point, spot) {
    const [x, y] = nearestFree(spot, this.#others(point), this.#gap, LAYOUT_SIZE);
    this.#put(point, x, y);
    this.#listener.moved();
    this.#listener.placed(point);
  }

  /** @param {number} point @returns {number[]} its x and y */
  #spot(point) {
    return this.layout.slice(2 * point, 2 * point + 2);
  }

  /** @param {number} point @param {number} x @param {number} y */
  #put(point, x, y) {
    this.#stop();
    this.layout.splice(2 * point, 2, ...[x, y].map(withinLayout));
    this.#place();
  }

  #place() {
    const { pointRadius, radii } = this.#listener.route();
    this.#radius = pointRadius;
    this.board.lines.forEach(({ from, to }, i) => {
      // SVG draws an arc of radius 0 as a straight line.
      const radius = Math.abs(radii[i]) / 100;
      const arc = `${radius},${radius} 0 0 ${radii[i] > 0 ? 0 : 1}`;
      setAttributes(this.#lines[i], { d: `M${this.#spot(from).join()} A${arc} ${this.#spot(to).join()}` });
    });
    this.#placeArrow();
    const spots = this.#pieces.map((_, point) => this.#spot(point));
    this.#pieces.forEach(({ group, reach }, point) => {
      const [x, y] = spots[point];
      const scale = this.#radius / PIECE_RADIUS;
      setAttributes(group, { transform: `translate(${x} ${y}) scale(${scale})` });
      // A point reaches at most halfway to the next, so that it takes none of that one's taps.
      const others = spots.filter((_, other) => other !== point);
      const halfway = clearance([x, y], others) / 2 / scale;
      setAttributes(reach, { r: Math.max(PIECE_RADIUS, Math.min(HALO_RADIUS, halfway)) });
    });
    this.#placeCaptions();
  }

  /** @param {StarMove} move @returns {{length: number, at: (left: number) => number[]}} its line, by how much is left */
  #way(move) {
    const index = this.board.lines.findIndex((line) => runsAlong(move, line));
    const path = this.#lines[index];
    const length = path.getTotalLength();
    return {
      length,
      at: (left) => {
        const { x, y } = path.getPointAtLength(this.board.lines[index].to === move.to ? length - left : left);
        return [x, y];
      },
    };
  }

  /** Points along the hinted line at the rim of its target. */
  #placeArrow() {
    this.#arrow.setAttribute("display", this.#hint ? "inline" : "none");
    if (!this.#hint) return;
    const { at } = this.#way(this.#hint);
    const [[x, y], [tailX, tailY]] = [at(this.#radius), at(2 * this.#radius)];
    const degrees = (Math.atan2(y - tailY, x - tailX) * 180) / Math.PI;
    const scale = (1.3 * this.#radius) / PIECE_RADIUS;
    this.#arrow.setAttribute("transform", `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`);
  }

  #placeCaptions() {
    const spots = this.#captions.map((_, point) => this.#spot(point).map((at) => (at + this.#margin) / this.#radius));
    placeCaptions(this.#captions, spots, (LAYOUT_SIZE + 2 * this.#margin) / this.#radius).forEach((caption, point) => {
      if (!caption) return;
      const { text } = this.#pieces[point];
      text.textContent = caption.text;
      setAttributes(text, { x: caption.dx * PIECE_RADIUS, y: caption.dy * PIECE_RADIUS });
    });
  }

  /**
   * @param {import("./rules-api.js").StarPosition} position
   * @param {number} picked a point, or -1
   * @param {StarMove | undefined} hint
   */
  mark(position, picked, hint) {
    const open = hint ? [hint] : position.legal.filter((move) => move.from === picked);
    /** @type {(moves: StarMove[], line: StarMove) => boolean} */
    const runAlong = (moves, line) => moves.some((move) => runsAlong(move, line));
    this.#hint = hint;
    this.#placeArrow();
    this.board.lines.forEach((line, i) => {
      const isOpen = this.#lines[i].classList.toggle("open", runAlong(open, line));
      // On top, as lines may run over each other.
      if (isOpen) this.#lines[i].parentNode?.append(this.#lines[i]);
      this.#lines[i].classList.toggle("spent", !runAlong(position.legal, line));
    });
    this.#pieces.forEach(({ group }, point) => {
      const filled = position.played.some((move) => move.to === point);
      const target = open.some((move) => move.to === point);
      group.classList.toggle("filled", filled);
      group.classList.toggle("picked", point === picked);
      group.classList.toggle("hinted", point === hint?.from);
      group.classList.toggle("target", target);
      const state = filled ? "has a coin" : target ? "empty, a target" : "empty";
      setAttributes(group, {
        "aria-label": `Point ${this.board.labels[point]}, ${state}, ${this.#joins(point)}`,
        "aria-pressed": String(point === picked),
      });
    });
  }

  /** @param {number} point @returns {string} */
  #joins(point) {
    const others = this.board.lines.flatMap(({ from, to }) => (from === point ? [to] : to === point ? [from] : []));
    return `joined to ${others.map((other) => this.board.labels[other]).join(", ") || "none"}`;
  }

  /** @param {StarMove} move */
  slideCoin(move) {
    const { length, at } = this.#way(move);
    const end = this.#spot(move.to);
    const scale = PIECE_RADIUS / this.#radius;
    const way = Array.from({ length: STEPS_OF_SLIDE }, (_, step) =>
      at(length * (1 - step / STEPS_OF_SLIDE)).map((place, axis) => (place - end[axis]) * scale),
    );
    glide([this.#pieces[move.to].money], ...way);
  }

  /** @param {number[]} target */
  morphTo(target) {
    this.#stop();
    this.#destination = target;
    const from = [...this.layout];
    const began = performance.now();
    const step = () => {
      const time = allowsMotion() ? Math.min(1, (performance.now() - began) / UNFOLD_MS) : 1;
      const eased = time * time * (3 - 2 * time);
      from.forEach((at, i) => (this.layout[i] = Math.round(at + (target[i] - at) * eased)));
      this.#place();
      if (time < 1) this.#frame = requestAnimationFrame(step);
      else this.#listener.moved();
    };
    step();
  }

  /** Leaves the layout at rest, for when Undo comes back to this board. */
  close() {
    this.layout.splice(0, Infinity, ...this.restingLayout);
    this.#stop();
  }

  /** Ends a running animation where it is. */
  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#destination = undefined;
  }
}
