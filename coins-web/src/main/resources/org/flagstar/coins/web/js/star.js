/** The page of Coins on a Star. */
import { BoardChooser } from "./board-chooser.js";
import { counted, find, onClick, say, sentence, setText } from "./dom.js";
import { Game } from "./game.js";
import { readNumbers } from "./link.js";
import { addToMessage, remark } from "./message.js";
import { rules, starNotation } from "./rules-api.js";
import { LAYOUT_SIZE, StarView } from "./star-view.js";

/**
 * The layout is shared by all the states of one board and changes in place: a drag is not a move, and is not undone.
 * A state is `helped` once the solution has played any of its moves.
 * @typedef {{board: Board, layout: number[], position: StarPosition, helped?: boolean}} StarState
 * @typedef {import("./rules-api.js").StarPosition} StarPosition
 * @typedef {import("./rules-api.js").Board} Board
 * @typedef {import("./rules-api.js").StarMove} StarMove
 */

const MOST_POINTS_NAMED = 12;

const RULES =
  "Pick an empty point, then an empty point joined to it: a coin slides there and stays. How many coins can you place?" +
  " Drag to untangle the lines.";
const PENTAGRAM_RULES =
  "Pick an empty point, then an empty one two steps away on a straight line: a coin slides there, over any other, and" +
  " stays. How many coins can you place?";

/** @type {StarView} */
let view;
let picked = -1;
/** @type {StarMove | undefined} */
let hinted;

/** @type {Game<StarState>} */
const game = new Game({ fromLink, toLink, before, show, restart: () => clearCoins("Coins cleared."), hint, solve });

const chooser = new BoardChooser(useBoard);

/** @param {Board} board */
function useBoard(board) {
  const { state } = game;
  /** @type {(board: Board) => string} */
  const shape = ({ name, labels, lines }) => JSON.stringify([name, labels, lines]);
  if (shape(board) !== shape(state.board)) {
    game.act({ board, layout: [...board.layout], position: rules.star(board, "") }, "New board.");
  } else if (board.edges !== state.board.edges) {
    game.act({ ...state, board }, "The board is the same.");
  } else {
    chooser.reflect(board);
    game.stay("The board is the same.");
  }
  if (board.notes.length > 0) remark(board.notes.map(sentence).join(" "));
}

/** @param {(name: string) => string} field @returns {StarState} */
function fromLink(field) {
  const board = rules.board(field("board"), field("edges"));
  const layout = readNumbers(field("layout") || board.linkLayout.join(), board.layout.length, LAYOUT_SIZE);
  return { board, layout, position: rules.star(board, field("moves")) };
}

/** @param {StarState} state the one on show @returns {Record<string, string>} */
function toLink({ board, position }) {
  const layout = view.restingLayout.join();
  return {
    board: board.name,
    edges: board.edges,
    moves: starNotation(position.played),
    layout: layout === board.linkLayout.join() ? "" : layout,
  };
}

/** @param {StarMove[]} moves @param {StarState} state @returns {StarState} */
function after(moves, { board, layout, helped } = game.state) {
  return { board, layout, position: rules.star(board, starNotation(moves)), helped: helped && moves.length > 0 };
}

/** @param {StarState} state @returns {StarState | undefined} */
function before(state) {
  const { played } = state.position;
  return played.length > 0 ? after(played.slice(0, -1), state) : undefined;
}

/** @param {number} point @returns {string} */
function label(point) {
  return game.state.board.labels[point];
}

/** @param {StarState} state @param {string} event */
function show({ board, layout, position, helped }, event) {
  if (view?.board !== board) {
    view?.close();
    view = new StarView(board, layout, {
      pick,
      route: () => route(board, layout),
      moved: () => game.settle(),
      placed,
    });
    chooser.reflect(board);
    find("maximum-tally", HTMLElement).hidden = true;
  }
  select(-1);
  const coins = position.played.length;
  setText("coins", coins);
  if (position.legal.length > 0) {
    say(`${event} ${coins > 0 ? `${counted(coins, "coin")} so far.` : "Pick an empty point to start."}`.trim());
    return;
  }
  revealMaximum();
  if (board.lines.length === 0) {
    say(`${event} This board has no lines, so no coin can be placed.`.trim());
  } else if (coins === board.maximum) {
    // A link comes with no event, and does not tell who played its moves.
    const cheer = event && !helped ? "Well done!" : "";
    say(`${event} No move is left, and ${counted(coins, "coin")} is the maximum. ${cheer}`.trim(), "good");
    addToMessage("proof", `Why not ${coins + 1}? ${board.proof}`);
  } else {
    say(`${event} Stuck at ${counted(coins, "coin")}. The maximum is ${board.maximum}.`.trim(), "bad");
  }
}

/**
 * Also keeps what the page says of the drawing true.
 * @param {Board} board @param {number[]} layout @returns {import("./rules-api.js").StarDrawing}
 */
function route(board, layout) {
  const drawing = rules.drawing(board, layout);
  const { isPentagram, crossings } = drawing;
  setText("crossings", crossings);
  // A pentagram's lines cross only at its points.
  find("crossings-tally", HTMLElement).hidden = isPentagram;
  setText("rules", isPentagram ? PENTAGRAM_RULES : RULES);
  return drawing;
}

/** @param {number[]} layout @returns {string} */
function crossingsIn(layout) {
  return counted(rules.drawing(view.board, layout).crossings, "crossing");
}

/** @param {number} point */
function placed(point) {
  remark(`Moved point ${label(point)}: ${crossingsIn(view.layout)}.`);
}

function revealMaximum() {
  setText("maximum", game.state.board.maximum);
  find("maximum-tally", HTMLElement).hidden = false;
}

/** @param {number} point or -1 for none @param {StarMove} [advice] */
function select(point, advice) {
  picked = point;
  hinted = advice;
  view.mark(game.state.position, picked, hinted);
}

/** @param {number} point */
function pick(point) {
  const { board, position } = game.state;
  game.interrupt();
  const move = position.legal.find(({ from, to }) => from === picked && to === point);
  const open = position.legal.filter(({ from }) => from === point);
  if (move) {
    play(move);
  } else if (point === picked) {
    letGo();
  } else if (open.length > 0) {
    const change = picked < 0 ? "" : `${sentence(rules.objection(board, position.played, picked, point))} `;
    select(point, hinted?.from === point ? hinted : undefined);
    const targets = (hinted ? [hinted] : open).map(({ to }) => label(to));
    const choice = new Intl.ListFormat("en", { type: "disjunction" }).format(targets);
    say(`${change}Picked ${label(point)}. Slide to ${choice}.`);
  } else if (position.legal.length === 0) {
    remark("No move is left.");
  } else {
    say(whyNot(point), "bad");
  }
}

/** @param {number} point one that can be neither picked nor slid to @returns {string} */
function whyNot(point) {
  const { board, position } = game.state;
  if (picked < 0 && !position.played.some(({ to }) => to === point)) {
    return `No empty point is joined to ${label(point)}, so a coin there could not slide.`;
  }
  return sentence(rules.objection(board, position.played, picked < 0 ? point : picked, point));
}

function letGo() {
  if (picked < 0) return;
  say(`Let go of ${label(picked)}.`);
  select(-1);
}

/** @param {StarMove} move @param {boolean} [helped] */
function play(move, helped = game.state.helped) {
  const state = { ...after([...game.state.position.played, move]), helped };
  game.push(state, `Slid from ${label(move.from)} to ${label(move.to)}.`);
  view.slideCoin(move);
}

function hint() {
  const { best, mistake, played } = game.state.position;
  const regret =
    mistake < 0 ? "" : `Move ${mistake + 1}, ${played[mistake].notation}, cut the empty points apart and cost a coin.`;
  if (best.length === 0) {
    remark(regret || "There is nothing left to hint at.");
    return;
  }
  select(-1, best[0]);
  say(
    `${regret} ${regret ? "The best from here" : "A best move"}: slide from ${label(best[0].from)} to ${label(best[0].to)}.`.trim(),
  );
}

/** @param {number[][]} rings @returns {string} a sentence that names one ring or counts several, or "" for none */
function nameRings(rings) {
  if (rings.length !== 1) return rings.length > 0 ? `The lines form ${rings.length} separate rings.` : "";
  const labels = rings[0].slice(0, MOST_POINTS_NAMED).map(label);
  const rest = rings[0].length > labels.length ? ["…"] : [];
  return `The lines form the ring ${[...labels, ...rest, labels[0]].join("–")}.`;
}

/** @returns {import("./solution-player.js").Solution} */
function solve() {
  const { mistake, played } = game.state.position;
  if (mistake >= 0) {
    game.push(after(played.slice(0, mistake)), `Back to before move ${mistake + 1}, which cost a coin.`);
  }
  select(-1);
  revealMaximum();
  const { board, position } = game.state;
  // A game that is won keeps its coins, and is explained from its start.
  const { rings, method } = position.best.length > 0 ? position : rules.star(board, "");
  // A ring cannot be seen in a tangle; a player's own untangling is kept.
  const { crossings, isPentagram } = rules.drawing(board, view.restingLayout);
  if (rings.length > 0 && (crossings > 0 || isPentagram)) view.morphTo(rules.unfolded(board));
  const explanation = `${nameRings(rings)} ${method}`.trim();
  return {
    moves: position.best.map((move) => ({ explanation, play: () => play(move, true) })),
    conclusion: board.maximum > 0 ? `${method} Why not ${board.maximum + 1}? ${board.proof}` : board.proof,
  };
}

function unfold() {
  const unfolded = rules.unfolded(view.board);
  view.morphTo(unfolded);
  remark(`Unfolded, with ${crossingsIn(unfolded)}.`);
}

/** @param {string} event */
function clearCoins(event) {
  if (game.state.position.played.length > 0) game.act(after([]), event);
  else game.stay(event);
}

onClick("unfold", unfold);
onClick("reset", () => {
  find("maximum-tally", HTMLElement).hidden = true;
  clearCoins("Board reset.");
  view.morphTo(view.board.layout);
});
onClick("reveal", () => {
  revealMaximum();
  // The maximum has taken the button's place.
  find("maximum-tally", HTMLElement).focus({ preventScroll: true });
  remark(`The maximum on this board is ${counted(game.state.board.maximum, "coin")}.`);
});
document.addEventListener("keydown", (event) => event.key === "Escape" && letGo());
game.start();
