import { allowsMotion, find, onClick, setEnabled, setText } from "./dom.js";
import { bringPlayIntoView } from "./message.js";

const MOVE_PAUSE_MS = 1500;

/**
 * @typedef {object} Solution
 * @property {{explanation: string, play: () => void}[]} moves
 * @property {string} conclusion
 */

/** Plays a solution move by move, by itself or on request, beside its explanation. */
export class SolutionPlayer {
  #panel = find("solution", HTMLElement);
  /** @type {Solution} */
  #solution = { moves: [], conclusion: "" };
  #next = 0;
  #timer = 0;

  constructor() {
    onClick("solution-play", () => this.#setPlaying(this.#timer === 0));
    onClick("solution-next", () => {
      this.#setPlaying(false);
      this.#advance();
    });
    onClick("solution-close", () => this.close());
  }

  /** @param {Solution} solution */
  open(solution) {
    this.#solution = solution;
    this.#next = 0;
    this.#panel.hidden = false;
    this.#setPlaying(allowsMotion());
    this.#explain(0);
    find(solution.moves.length > 0 ? "solution-next" : "solution-close", HTMLElement).focus({ preventScroll: true });
    bringPlayIntoView();
  }

  close() {
    this.#setPlaying(false);
    if (this.#panel.contains(document.activeElement)) find("solve", HTMLElement).focus({ preventScroll: true });
    this.#panel.hidden = true;
  }

  #advance() {
    this.#solution.moves[this.#next++].play();
    this.#explain(this.#next - 1);
  }

  /** @param {number} index of the move on show */
  #explain(index) {
    const { moves, conclusion } = this.#solution;
    const more = this.#next < moves.length;
    setText("solution-title", moves.length > 0 ? `Solution: move ${this.#next} of ${moves.length}` : "Solution");
    setText("solution-text", [moves[index]?.explanation, more ? "" : conclusion].filter(Boolean).join(" "));
    setEnabled("solution-play", more);
    setEnabled("solution-next", more);
    if (!more) this.#setPlaying(false);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    window.clearInterval(this.#timer);
    this.#timer = playing ? window.setInterval(() => this.#advance(), MOVE_PAUSE_MS) : 0;
    setText("solution-play", playing ? "Pause" : "Play");
  }
}
