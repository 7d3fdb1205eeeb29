import { find, onClick, say, setEnabled } from "./dom.js";
import { readLink, writeLink } from "./link.js";
import { Refusal } from "./rules-api.js";
import { shareLink } from "./share.js";
import { SolutionPlayer } from "./solution-player.js";
import { Zoom } from "./zoom.js";

/**
 * What one puzzle adds to a game. Its states never change; a move makes a new one.
 * @template State
 * @typedef {object} Puzzle
 * @property {(field: (name: string) => string) => State} fromLink throws a Refusal if the link is damaged
 * @property {(state: State) => Record<string, string>} toLink
 * @property {(state: State) => State | undefined} before the state one move earlier, if any move was made
 * @property {(state: State, event: string) => void} show draws a state, and says what led to it and how it stands
 * @property {() => void} restart
 * @property {() => void} hint
 * @property {() => import("./solution-player.js").Solution} solve
 */

/**
 * All that the two puzzles share: the history, the link, and the controls for them.
 * @template State
 */
export class Game {
  #puzzle;
  #player = new SolutionPlayer();
  #zoom = new Zoom();
  /** @type {State[]} */
  #states = [];
  #now = -1;

  /** @param {Puzzle<State>} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  start() {
    onClick("undo", () => this.#travel(-1));
    onClick("redo", () => this.#travel(1));
    onClick("restart", () => this.#puzzle.restart());
    onClick("hint", () => {
      this.#player.close();
      this.#puzzle.hint();
      this.#zoom.follow(".hinted");
    });
    onClick("solve", () => {
      const wasOpen = this.#player.isOpen;
      // This also takes the last hint or remark away.
      this.stay("");
      if (wasOpen) return;
      this.#zoom.turn(false);
      this.#player.open(this.#puzzle.solve());
    });
    onClick("share", () => shareLink(this.#address()));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    window.addEventListener("hashchange", () => this.#openLink());
    // Only the local site has a home page; an exported file stands alone.
    find("home", HTMLElement).hidden = window !== top || !/^\/(star|slide)$/.test(location.pathname);
    this.#openLink();
  }

  /** @returns {State} */
  get state() {
    return this.#states[this.#now];
  }

  /**
   * The player's own step, which ends any solution on show.
   * @param {State} state @param {string} event
   */
  act(state, event) {
    this.#player.close();
    this.push(state, event);
  }

  /** @param {State} state @param {string} event */
  push(state, event) {
    this.#states.splice(++this.#now, Infinity, state);
    this.#show(event);
  }

  /**
   * The player's own step that changes no state, and so leaves nothing to undo.
   * @param {string} event
   */
  stay(event) {
    this.#player.close();
    this.#show(event);
  }

  /** Ends any solution on show, as the player has taken over. */
  interrupt() {
    this.#player.close();
  }

  /** Follows a change of the board or of its layout with the offer to zoom, and with the address. */
  settle() {
    this.#zoom.fit();
    try {
      history.replaceState(null, "", this.#address());
    } catch (error) {
      // A sandboxed frame has no address of its own to keep.
      if (!(error instanceof DOMException)) throw error;
    }
  }

  /** @returns {string} */
  #address() {
    return `${location.href.split("#")[0]}#${writeLink(this.#puzzle.toLink(this.state))}`;
  }

  /** @param {string} event */
  #show(event) {
    this.#puzzle.show(this.state, event);
    // A link brings moves without their states, so these are made as Undo nears them.
    const earlier = this.#now === 0 && this.#puzzle.before(this.state);
    if (earlier) {
      this.#states.unshift(earlier);
      this.#now++;
    }
    setEnabled("undo", this.#now > 0);
    setEnabled("redo", this.#now < this.#states.length - 1);
    this.settle();
  }

  /** @param {number} by */
  #travel(by) {
    if (this.#states[this.#now + by] === undefined) return;
    this.#player.close();
    this.#now += by;
    this.#show(by < 0 ? "Undone." : "Redone.");
  }

  /** A link starts a history of its own. The Back button leads to the game before it. */
  #openLink() {
    this.#now = -1;
    const own = document.body.dataset.start ?? "";
    try {
      this.act(this.#puzzle.fromLink(readLink(location.hash.slice(1) || own)), "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.act(this.#puzzle.fromLink(readLink(own)), "");
      say(`This link is damaged: ${error.message}. Here is a fresh board.`, "bad");
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const typing = event.target instanceof Element && event.target.matches(":read-write");
    const key = event.key.toLowerCase();
    if (!typing && (event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      this.#travel(key === "y" || event.shiftKey ? 1 : -1);
    }
  }
}
