import { allowsMotion, find, onClick, setEnabled, setText } from "./dom.js";

const MOVE_PAUSE_MS = 1500;

/** While a solution is open its buttons stand in the places of two others, so that no button moves. */
const OWN_BUTTONS = ["solution-next", "solution-play"];
const REPLACED_BUTTONS = ["redo", "restart"];

/**
 * @typedef {object} Solution
 * @property {{explanation: string, play: () => void}[]} moves
 * @property {string} conclusion takes the place of the explanations after the last move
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
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** @param {Solution} solution */
  open(solution) {
    this.#solution = solution;
    this.#next = 0;
    this.#setOpen(true);
    this.#setPlaying(allowsMotion());
    this.#explain(0);
    if (solution.moves.length > 0) find("solution-next", HTMLElement).focus({ preventScroll: true });
  }

  close() {
    this.#setPlaying(false);
    if (OWN_BUTTONS.includes(document.activeElement?.id ?? ""))
      find("solve", HTMLElement).focus({ preventScroll: true });
    this.#setOpen(false);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#panel.hidden = !open;
    find("solve", HTMLElement).setAttribute("aria-pressed", String(open));
    for (const id of OWN_BUTTONS) find(id, HTMLElement).hidden = !open;
    for (const id of REPLACED_BUTTONS) find(id, HTMLElement).hidden = open;
    find("messages", HTMLElement).scrollTop = 0;
  }

  #advance() {
    this.#solution.moves[this.#next++].play();
    this.#explain(this.#next - 1);
  }

  /** @param {number} index of the move on show */
  #explain(index) {
    const { moves, conclusion } = this.#solution;
    const more = this.#next < moves.length;
    setText("solution-title", moves.length > 0 ? `Solution, move ${this.#next} of ${moves.length}.` : "Solution.");
    this.#panel.classList.toggle("finished", !more);
    setText("solution-text", more ? moves[index].explanation : conclusion);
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
