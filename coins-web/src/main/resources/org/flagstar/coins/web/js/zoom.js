import { find, onClick } from "./dom.js";
import { PIECE_RADIUS } from "./piece.js";

const SMALLEST_TARGET_PIXELS = 24;
const ZOOMED_TARGET_PIXELS = 28;

/** Offers to enlarge a board whose pieces are too small for a finger. It then scrolls in its place. */
export class Zoom {
  #board = find("board", SVGSVGElement);
  #view = find("view", HTMLElement);
  #button = find("zoom", HTMLButtonElement);
  #on = false;

  constructor() {
    onClick("zoom", () => this.turn(!this.#on));
    new ResizeObserver(() => this.fit()).observe(this.#view);
  }

  /** @param {boolean} on */
  turn(on) {
    this.#on = on;
    this.#button.setAttribute("aria-pressed", String(on));
    this.#view.classList.toggle("zoomed", on);
    this.fit();
    this.follow(".piece");
  }

  /** Follows a change of the board or of its room. */
  fit() {
    const piece = this.#board.querySelector("g.piece");
    if (!(piece instanceof SVGGElement)) return;
    const across = 2 * PIECE_RADIUS * (piece.getScreenCTM()?.a ?? 1);
    const width = this.#board.viewBox.baseVal.width * (this.#board.getScreenCTM()?.a ?? 1);
    this.#view.style.setProperty("--zoomed", `${Math.round((width * ZOOMED_TARGET_PIXELS) / across)}px`);
    this.#button.hidden = !this.#on && across >= SMALLEST_TARGET_PIXELS;
  }

  /** @param {string} selector of the piece to scroll to */
  follow(selector) {
    if (this.#on) this.#board.querySelector(selector)?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}
