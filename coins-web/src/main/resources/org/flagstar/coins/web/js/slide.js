/** The page of Sliding Coins. */
import { counted, find, onClick, say, sentence, setText } from "./dom.js";
import { Game } from "./game.js";
import { Lanes } from "./lanes.js";
import { readNumbers } from "./link.js";
import { bringPlayIntoView, remark } from "./message.js";
import { rules, slideNotation } from "./rules-api.js";
import { SlideView } from "./slide-view.js";

/**
 * A position is `helped` once the solution has played any of its moves.
 * @typedef {import("./rules-api.js").SlidePosition & {helped?: boolean}} SlidePosition
 */

const HOW_TO_SET_UP = "Drag a coin along its row to make a new start. Turn Set up off to play.";

const coinsInput = find("n", HTMLInputElement);
const perMoveInput = find("k", HTMLInputElement);
const view = new SlideView({ pick, setUp, pushed });
const lanes = new Lanes();

/** @type {number[]} */
let picked = [];
/** @type {number[]} */
let hinted = [];
/** The start that the form was last filled in for. */
let startInForm = "";

/** @type {Game<SlidePosition>} */
const game = new Game({ fromLink, toLink, before, show, restart: backToStart, hint, solve });

/** @param {(name: string) => string} field @returns {SlidePosition} */
function fromLink(field) {
  const [perMove] = readNumbers(field("k"), 1, Number(perMoveInput.max));
  // A plus typed into an address arrives as a space.
  return rules.slide(field("distances"), perMove, field("moves").replace(/(\d) (?=\d)/g, "$1+"));
}

/** @param {SlidePosition} position @returns {Record<string, string>} */
function toLink({ start, perMove, played }) {
  return { distances: start.join(), k: String(perMove), moves: slideNotation(played) };
}

/** @param {number[][]} moves @param {SlidePosition} position @returns {SlidePosition} */
function after(moves, { start, perMove, helped } = game.state) {
  return { ...rules.slide(start.join(), perMove, slideNotation(moves)), helped: helped && moves.length > 0 };
}

/** @param {SlidePosition} position @returns {SlidePosition | undefined} */
function before(position) {
  return position.played.length > 0 ? after(position.played.slice(0, -1), position) : undefined;
}

/** @param {number[]} coins @returns {string} */
function named(coins) {
  return `${coins.length === 1 ? "coin" : "coins"} ${new Intl.ListFormat("en-GB").format(coins.map(String))}`;
}

/** @param {SlidePosition} position @returns {boolean} */
function isStuck({ objections, perMove }) {
  return objections.filter((objection) => !objection).length < perMove;
}

/** @param {SlidePosition} position @param {string} event */
function show(position, event) {
  const { total, perMove, played, helped } = position;
  if (played.length > 0) allowSetUp(false);
  view.show(position);
  select([]);
  setText("total", total);
  setText("moves", played.length);
  setText("rule", counted(perMove, "coin"));
  fillInForm(position);
  if (view.settingUp) {
    say(`${event} The total distance is ${total}. Turn Set up off to play.`.trim());
  } else if (total === 0) {
    const count = played.length > 0 ? `, in ${counted(played.length, "move")}` : "";
    // A link comes with no event, and does not tell who played its moves.
    const cheer = played.length > 0 && event && !helped ? "Well done!" : "";
    say(`${event} Every coin is home${count}. ${cheer}`.trim(), "good");
  } else if (isStuck(position)) {
    say(`${event} Stuck: fewer than ${perMove} coins can still move. Was it possible at all?`.trim(), "bad");
  } else {
    say(`${event} The total distance is ${total}. Pick ${counted(perMove, "coin")}.`.trim());
  }
}

/** A move leaves the form alone, as someone may be typing in it. @param {SlidePosition} position */
function fillInForm({ start, perMove }) {
  const key = `${start.join()} ${perMove}`;
  if (key === startInForm) return;
  startInForm = key;
  coinsInput.valueAsNumber = start.length;
  perMoveInput.valueAsNumber = perMove;
}

/** @param {number[]} coins @param {number[]} advice */
function select(coins, advice = []) {
  picked = coins;
  hinted = advice;
  view.mark(picked, hinted);
}

/** @param {number} coin */
function pick(coin) {
  const { objections, perMove } = game.state;
  game.interrupt();
  if (view.settingUp) {
    view.focus(coin);
    say(HOW_TO_SET_UP);
  } else if (isStuck(game.state)) {
    remark("No move is left.");
  } else if (objections[coin - 1]) {
    say(sentence(objections[coin - 1]), "bad");
  } else if (picked.includes(coin)) {
    select(
      picked.filter((other) => other !== coin),
      hinted,
    );
    say(`Let go of coin ${coin}.`);
  } else if (picked.length + 1 < perMove) {
    select([...picked, coin], hinted.includes(coin) ? hinted : []);
    say(`Picked ${named(picked)}. Pick ${perMove - picked.length} more.`);
  } else {
    play([...picked, coin].sort((a, b) => a - b));
  }
}

/** @param {number[]} coins @param {boolean} [helped] */
function play(coins, helped = game.state.helped) {
  game.push({ ...after([...game.state.played, coins]), helped }, `Slid ${named(coins)}.`);
}

function pushed() {
  remark(`To move, pick ${counted(game.state.perMove, "coin")}. To make a new start, press Set up.`);
}

/** @param {boolean} on */
function allowSetUp(on) {
  view.settingUp = on;
  find("set-up", HTMLElement).setAttribute("aria-pressed", String(on));
}

function leaveSetUp() {
  if (!view.settingUp) return;
  allowSetUp(false);
  game.stay("Ready to play.");
}

function enterSetUp() {
  allowSetUp(true);
  backToStart();
  say(HOW_TO_SET_UP);
  view.focus(1);
}

function backToStart() {
  if (game.state.played.length > 0) game.act(after([]), "Back to the start.");
  else game.stay("This is the start.");
}

/** @param {number[]} start @param {string} event @param {number} perMove */
function startFrom(start, event, perMove = game.state.perMove) {
  game.act(rules.slide(start.join(), perMove, ""), event);
}

/** @param {number} coin @param {number} distance */
function setUp(coin, distance) {
  const start = game.state.start.map((old, row) => (row + 1 === coin ? distance : old));
  startFrom(start, `New start: coin ${coin} is ${counted(distance, "cell")} away.`);
}

/** @param {number[]} start @returns {boolean} */
function isDiagonal(start) {
  return start.join() === rules.diagonal(start.length).join();
}

/** @param {number} n @returns {number[]} the start for n coins; one's own keeps its rows, and gains coins one cell away */
function resized(n) {
  const { start } = game.state;
  return isDiagonal(start) ? rules.diagonal(n) : Array.from({ length: n }, (_, row) => start[row] ?? 1);
}

/** @returns {string} why the position is lost, and whose fault that is */
function whyLost() {
  const { reason, startReason, mistake, played } = game.state;
  if (mistake >= 0) return `${reason} The start could be won, but move ${mistake + 1} threw that away.`;
  return played.length > 0 ? `No move is to blame: look at the start. ${startReason}` : reason;
}

function hint() {
  const { hint: coins, solvable, reason } = game.state;
  leaveSetUp();
  select([], coins);
  if (!solvable) say(`No move can win from here. ${whyLost()}`);
  else say(coins.length > 0 ? `Slide ${named(coins)}: moving the farthest is always safe.` : reason);
}

/** @returns {import("./solution-player.js").Solution} */
function solve() {
  const { mistake, played, total } = game.state;
  leaveSetUp();
  if (mistake >= 0) {
    game.push(after(played.slice(0, mistake)), `Back to before move ${mistake + 1}, which lost the win.`);
  } else if (total === 0 && played.length > 0) {
    game.push(after([]), "Back to the start.");
  }
  select([]);
  const { steps, solvable } = game.state;
  lanes.show(game.state.lanes);
  const moves = steps.flatMap((step) => step.moves.map((coins) => ({ explanation: step.explanation, coins })));
  const lastStep = steps.at(-1)?.explanation ?? "";
  return {
    moves: moves.map(({ explanation, coins }, move) => ({
      explanation,
      play: () => {
        play(coins, true);
        lanes.advance(move + 1);
      },
    })),
    conclusion: solvable ? `${lastStep} Every coin is home.`.trim() : `There is none. ${whyLost()}`,
  };
}

onClick("claim", () => {
  game.interrupt();
  if (game.state.total === 0) say("Every coin is already home, so there is nothing left to win.");
  else if (game.state.solvable) say(`Not so: it can be won. ${game.state.reason}`, "bad");
  else say(`Right, it is impossible. ${whyLost()}`, "good");
});
onClick("set-up", () => (view.settingUp ? leaveSetUp() : enterSetUp()));
onClick("diagonal", () => {
  const { start } = game.state;
  if (isDiagonal(start)) backToStart();
  else startFrom(rules.diagonal(start.length), "Back to the diagonal.");
});
for (const input of [coinsInput, perMoveInput]) {
  input.addEventListener("change", () => {
    if (!find("chooser", HTMLFormElement).reportValidity()) return;
    startFrom(resized(coinsInput.valueAsNumber), "New start.", perMoveInput.valueAsNumber);
    // With a mouse or keys, the next step of the number may follow, and the field must stay where it is.
    if (matchMedia("(pointer: coarse)").matches) bringPlayIntoView();
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || picked.length === 0) return;
  say(`Let go of ${named(picked)}.`);
  select([]);
});
game.start();
