import { counted, draw, find, setAttributes } from "./dom.js";
import { drawArrowhead, drawPiece, glide, handle } from "./piece.js";

const CELL = 136;
const FEWEST_COLUMNS = 5;
const SPARE_COLUMNS_IN_SET_UP = 4;

/**
 * @typedef {import("./rules-api.js").SlidePosition} SlidePosition
 *
 * @typedef {object} SlideListener
 * @property {(coin: number) => void} pick
 * @property {(coin: number, distance: number) => void} setUp
 * @property {() => void} pushed a coin was dragged or nudged during play, and stays where it was
 */

/** Draws a board of Sliding Coins. It knows no rule. */
export class SlideView {
  #svg = find("board", SVGSVGElement);
  #listener;
  /** @type {import("./piece.js").Piece[]} */
  #pieces = [];
  /** @type {number[]} */
  #distances = [];
  #columns = 0;
  #maxDistance = 0;
  #settingUp = false;

  /** @param {SlideListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether a drag or an arrow key moves a coin. */
  get settingUp() {
    return this.#settingUp;
  }

  /** @param {boolean} on */
  set settingUp(on) {
    this.#settingUp = on;
    this.#svg.classList.toggle("setting-up", on);
  }

  /** @param {SlidePosition} position */
  show({ start, distances, maxDistance }) {
    const spare = this.#settingUp ? SPARE_COLUMNS_IN_SET_UP : 1;
    const columns = Math.min(maxDistance, Math.max(FEWEST_COLUMNS, Math.max(...start) + spare));
    this.#maxDistance = maxDistance;
    const before = this.#distances;
    this.#distances = [...distances];
    if (columns !== this.#columns || distances.length !== this.#pieces.length) {
      this.#build(columns);
    }
    this.#pieces.forEach(({ money, text }, row) => {
      this.#place(row, distances[row]);
      if (before.length === distances.length && before[row] !== distances[row]) {
        glide([money, text], [(distances[row] - before[row]) * CELL, 0]);
      }
    });
  }

  /** @param {number} coin */
  focus(coin) {
    this.#pieces[coin - 1].group.focus();
  }

  /** @param {number[]} picked @param {number[]} hinted */
  mark(picked, hinted) {
    this.#pieces.forEach(({ group }, row) => {
      const distance = this.#distances[row];
      group.classList.toggle("picked", picked.includes(row + 1));
      group.classList.toggle("hinted", hinted.includes(row + 1));
      setAttributes(group, {
        "aria-label": `Coin ${row + 1}, ${distance === 0 ? "home" : `${counted(distance, "cell")} away`}`,
        "aria-pressed": String(picked.includes(row + 1)),
      });
    });
  }

  /** @param {number} columns */
  #build(columns) {
    const focused = this.#pieces.findIndex(({ group }) => group === document.activeElement);
    const width = (columns + 1) * CELL;
    const height = this.#distances.length * CELL;
    this.#columns = columns;
    this.#svg.replaceChildren();
    // A large board is drawn small, so its heading grows with it to stay readable on a phone.
    const letters = Math.round(Math.max(width, 0.8 * height) / 25);
    this.#svg.setAttribute("viewBox", `0 ${-1.5 * letters} ${width} ${height + 1.5 * letters}`);
    draw(this.#svg, "text", {
      x: Math.min(this.#x(0), width - 1.6 * letters),
      y: -0.4 * letters,
      "font-size": letters,
      "aria-hidden": "true",
    }).textContent = "Home";
    draw(this.#svg, "rect", {
      class: "goal",
      x: columns * CELL + 2,
      y: 2,
      width: CELL - 4,
      height: height - 4,
      rx: 30,
    });
    this.#pieces = this.#distances.map((_, row) => this.#addRow(row));
    this.#pieces[focused]?.group.focus();
  }

  /** @param {number} row @returns {import("./piece.js").Piece} */
  #addRow(row) {
    const lane = draw(this.#svg, "g", { class: "row" });
    const track = draw(lane, "g");
    const width = this.#columns * CELL - 8;
    draw(track, "rect", { fill: "transparent", y: row * CELL, width: (this.#columns + 1) * CELL, height: CELL });
    draw(track, "rect", { class: "track", x: 0, y: row * CELL + 6, width, height: CELL - 12, rx: 30 });
    for (let distance = 0; distance <= this.#columns; distance++) {
      draw(track, "circle", { class: "cell", cx: this.#x(distance), cy: (row + 0.5) * CELL, r: 7 });
    }
    // On a phone a large board's coins are small, so the whole row picks.
    track.addEventListener("click", () => this.#listener.pick(row + 1));

    const piece = drawPiece(lane, String(row + 1));
    piece.group.querySelector(".spot")?.remove();
    piece.group.classList.add("filled");
    drawArrowhead(piece.group).setAttribute("transform", `translate(${0.88 * CELL})`);
    piece.group.dataset.coin = String(row + 1);
    let held = 0;
    // In Set up a coin may be dragged past the left edge, and the board grows to hold it.
    /** @type {(distance: number) => number} */
    const onBoard = (distance) => Math.max(0, Math.min(this.#settingUp ? this.#maxDistance : this.#columns, distance));
    handle(piece.group, this.#svg, {
      pick: () => this.#listener.pick(row + 1),
      grab: () => (dx) => this.#place(row, (held = onBoard(this.#distances[row] - dx / CELL))),
      drop: () => {
        if (this.#settingUp) this.#settle(row, Math.round(held));
        else this.#springBack(row, held);
      },
      nudge: (dx, dy) => {
        if (dy !== 0) this.#pieces[row + dy]?.group.focus();
        else if (this.#settingUp) this.#settle(row, onBoard(this.#distances[row] - dx));
        else this.#listener.pushed();
      },
    });
    return piece;
  }

  /** @param {number} row @param {number} held the distance at which the coin was let go */
  #springBack(row, held) {
    const { money, text } = this.#pieces[row];
    this.#place(row, this.#distances[row]);
    glide([money, text], [(this.#distances[row] - held) * CELL, 0]);
    this.#listener.pushed();
  }

  /** @param {number} row @param {number} distance */
  #settle(row, distance) {
    this.#place(row, distance);
    if (distance === this.#distances[row]) return;
    this.#distances[row] = distance;
    this.#listener.setUp(row + 1, distance);
  }

  /** @param {number} row @param {number} distance */
  #place(row, distance) {
    this.#pieces[row].group.setAttribute("transform", `translate(${this.#x(distance)} ${(row + 0.5) * CELL})`);
  }

  /** @param {number} distance @returns {number} */
  #x(distance) {
    return (this.#columns - distance + 0.5) * CELL;
  }
}
