/** The rules and solvers, which are Java compiled by TeaVM; see Exports.java. */

/**
 * @typedef {{from: number, to: number, notation: string}} StarMove points count from 0
 *
 * @typedef {object} Board
 * @property {string} name empty for an edge list
 * @property {string} edges as they were typed; empty for a built-in board
 * @property {string[]} notes
 * @property {string[]} labels
 * @property {StarMove[]} lines
 * @property {number[]} layout interleaved x and y, from 0 to 1000
 * @property {number[]} linkLayout the layout that a link means if it gives none
 * @property {number} largestRadius of a point, in the layout's units
 * @property {number} maximum
 * @property {string} proof
 *
 * @typedef {object} StarDrawing how a board's lines run in one layout
 * @property {number} pointRadius
 * @property {number[]} radii of each line's arc, in hundredths: positive if it bends to the right, and 0 if straight
 * @property {boolean} isPentagram whether this is Pentalpha in its customary drawing
 * @property {number} crossings
 *
 * @typedef {object} StarPosition
 * @property {StarMove[]} played
 * @property {StarMove[]} legal
 * @property {StarMove[]} best
 * @property {string} method
 * @property {number[][]} rings the points round each ring, if the method is the one for rings
 * @property {number} mistake the index of the first move that lowered the maximum, or -1
 *
 * @typedef {object} SlidePosition a move is a list of coins, which count from 1
 * @property {number[]} start
 * @property {number} maxDistance
 * @property {number} perMove
 * @property {number[][]} played
 * @property {number[]} distances
 * @property {number} total
 * @property {string[]} objections for each coin, why it cannot be picked, or ""
 * @property {boolean} solvable
 * @property {string} reason
 * @property {string} startReason the reason before any move
 * @property {number[]} hint
 * @property {{explanation: string, moves: number[][]}[]} steps
 * @property {number[][]} lanes any that the steps speak of: the coin that each slides in each move
 * @property {number} mistake the index of the move that lost the win, or -1
 */

/** Input that cannot be used, with a reason for the player. */
export class Refusal extends Error {}

/** @param {string} name @param {(string | number)[]} args @returns {any} */
function ask(name, ...args) {
  const answer = JSON.parse(Reflect.get(globalThis, name)(...args));
  if ("error" in answer) throw new Refusal(answer.error);
  return answer;
}

/** @param {StarMove[]} moves @returns {string} */
export function starNotation(moves) {
  return moves.map((move) => move.notation).join(",");
}

/** @param {number[][]} moves @returns {string} */
export function slideNotation(moves) {
  return moves.map((coins) => coins.join("+")).join(",");
}

export const rules = {
  /** @type {(name: string, edges: string) => Board} */
  board: (name, edges) => ask("starBoard", name, edges),

  /** @type {(board: Board, moves: string) => StarPosition} */
  star: (board, moves) => ask("starPosition", board.name, board.edges, moves),

  /** @type {(board: Board, played: StarMove[], from: number, to: number) => string} */
  objection: (board, played, from, to) =>
    ask("starObjection", board.name, board.edges, starNotation(played), from, to).objection,

  /** @type {(board: Board) => number[]} */
  unfolded: (board) => ask("starUnfolded", board.name, board.edges).layout,

  /** @type {(board: Board, layout: number[]) => StarDrawing} */
  drawing: (board, layout) => ask("starDrawing", board.name, board.edges, layout.map(Math.round).join()),

  /** @type {(n: number) => number[]} */
  diagonal: (n) => ask("slideDiagonal", n).distances,

  /** @type {(distances: string, perMove: number, moves: string) => SlidePosition} */
  slide: (distances, perMove, moves) => ask("slidePosition", distances, perMove, moves),
};
