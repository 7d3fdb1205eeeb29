/** The studio's page: runs searches, and keeps the points that the user moves and pins. */
import { download, place, Refusal, score, stop } from "./api.js";
import { Board } from "./board.js";
import { counted, find, onClick, say, setEnabled, setText } from "./dom.js";
import { allUploads, currentProblem, followLayer, restoreUploads, showFiles, take, watchFiles } from "./files.js";
import { handle } from "./handling.js";
import { recall, remember } from "./memory.js";
import { barToPins, pinsAt, sortPins } from "./pins.js";
import { showAnswer, showFigures, showNotes, verdict } from "./report.js";
import { currentSettings, form, formState, inPageWords, restoreForm, revealChoices } from "./settings.js";
import { save, showTakeaway, showWholeFlag, watchTakeaway } from "./takeaway.js";

/** @import { Backdrop, Point, Problem, Result, Scene } from "./api.js" */

/**
 * @typedef {object} Work an ended search, and what the user has made of it
 * @property {Problem} problem
 * @property {string} space what its coordinates mean
 * @property {Backdrop} backdrop
 * @property {Result} result
 * @property {string[]} notes
 * @property {Point[]} points
 * @property {Scene} scene of the points as they were last scored
 * @property {Point} [picked]
 *
 * @typedef {object} Search
 * @property {number} since
 * @property {string} [job] once the server has begun
 * @property {boolean} [stopping]
 */

/** On a phone, Stop appears under the finger that has just tapped twice. */
const DOUBLE_TAP_MILLISECONDS = 500;

const svg = find("board", SVGSVGElement);
const board = new Board(svg);
const progress = find("progress", HTMLProgressElement);

/** @type {Work | undefined} */
let work;
/** @type {Search | undefined} */
let search;
/** Pins that the last search could not keep, or that no search has seen yet. @type {Point[]} */
let aside = [];
/** Searches take turns. */
let turns = Promise.resolve();
/** @type {Promise<void> | undefined} */
let scoring;
/** Whether the points have changed since their score was asked for. */
let isStale = false;
let isHeld = false;

/** @param {Problem} problem */
const isFlag = (problem) => problem.settings.shape === "flag";
/** @param {Problem} problem */
const goalOf = ({ settings }) => (settings.cover ? "coverage" : settings.goal);

/** @param {unknown} error */
function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  say(inPageWords(error.message), "bad");
  revealChoices(error.message);
  find("status", HTMLElement).scrollIntoView({ block: "nearest" });
}

function allPins() {
  const pinned = work?.points.filter((point) => point.pinned) ?? [];
  return [...pinned.map((point) => ({ ...point, space: work?.space })), ...aside];
}

function refresh() {
  showFiles();
  const idle = search ? undefined : work;
  const edited = idle?.points.some((point) => point.moved) ?? false;
  const next = currentProblem();
  const pins = barToPins(next)
    ? 0
    : allPins().filter(({ space }) => !space || (space === work?.space && space.startsWith(next.settings.shape)))
        .length;
  document.querySelector("main")?.classList.toggle("searching", Boolean(search));
  setText("place", pins > 0 ? `Place around ${counted(pins, "pin")}` : "Place the points");
  setEnabled("place", !search);
  setEnabled("stop", Boolean(search && !search.stopping));
  setEnabled("previous", workable().length > 0);
  setEnabled("next", workable().length > 0);
  setEnabled("pin", Boolean(idle?.picked && !barToPins(idle.problem)));
  setEnabled("unpin-all", Boolean(idle) && allPins().length > 0);
  setEnabled("revert", edited);
  find("pin", HTMLElement).setAttribute("aria-pressed", String(idle?.picked?.pinned ?? false));
  showTakeaway(idle?.result, edited, idle?.problem);
  showAnswer(edited ? undefined : idle?.result);
  if (idle) board.showPoints(idle.points, idle.picked);
  if (!isHeld) remember({ form: formState(), uploads: allUploads(), work, aside });
}

/** Sites that a table of costs knows by name cannot be moved. */
function workable() {
  return !work || search || work.problem.uploads.some(([role]) => role === "costs") ? [] : work.points;
}

/** Points that stand as the search left them come from its own answer. @param {Work} shown @param {string} file */
function fetchFile({ problem, points, result }, file) {
  const isAsFound = points.every((point, at) => !point.moved && point.pinned === result.scene.points[at].pinned);
  const { title = "", label = "" } = currentSettings();
  const stars = isFlag(problem) && !isAsFound ? { "star-size": String(result.scene.starSize ?? "") } : undefined;
  return download(problem, points, { file, job: isAsFound ? result.job : "", title, label, ...stars });
}

/** @param {Work} shown */
async function refreshFlag(shown) {
  let picture;
  try {
    if (isFlag(shown.problem)) picture = await fetchFile(shown, "flag.svg");
  } finally {
    if (work === shown) showWholeFlag(picture);
  }
}

/** @param {Work} shown */
function show(shown) {
  work = shown;
  board.showBackdrop(shown.backdrop, isFlag(shown.problem));
  board.showCells(shown.result.scene);
  board.showCells(shown.scene, true);
  showFigures(shown.scene, shown.result.scene, goalOf(shown.problem));
  showNotes(shown.notes);
  refresh();
}

/** If the search fails, the earlier work is shown again. @param {string[]} earlierNotes */
async function runSearch(earlierNotes = []) {
  /** @type {Search} */
  const running = { since: performance.now() };
  search = running;
  progress.value = 0;
  say("Searching…");
  refresh();
  try {
    await scoring?.catch(() => {});
    await followLayer();
    const problem = currentProblem();
    const pins = await sortPins(problem, allPins());
    const { backdrop, result } = await watch(running, problem, pins.kept);
    const { scene } = result;
    const notes = [...earlierNotes, ...pins.notes, ...result.notes];
    work = { problem, space: pins.space, backdrop, result, notes, scene, points: structuredClone(scene.points) };
    aside = pins.aside;
    refreshFlag(work).catch(complain);
    const figure = scene.figures.goal?.join(" ").toLowerCase() ?? `mean distance ${scene.figures.mean}`;
    const best = `${counted(scene.points.length, "point")}, ${figure}`;
    if (result.command) say(`${best}.${backdrop.hasPlaces ? " Can you beat it?" : ""}`, "good");
    else say(`Stopped. The best so far: ${best}.`);
  } finally {
    search = undefined;
    if (work) show(work);
    else refresh();
  }
}

/** Shows a search while it runs. @param {Search} running @param {Problem} problem @param {Point[]} pins */
async function watch(running, problem, pins) {
  /** @type {Backdrop[]} */
  const backdrops = [];
  const result = await place(problem, pins, (news) => {
    if (news.backdrop) {
      backdrops.push(news.backdrop);
      board.showBackdrop(news.backdrop, isFlag(problem));
      showFigures(undefined);
      showNotes([]);
    }
    if (news.job) {
      running.job = news.job;
      if (running.stopping) stopSearch();
    }
    if (news.fraction !== undefined) progress.value = news.fraction;
    if (news.scene) {
      board.showCells(news.scene);
      board.showPoints(news.scene.points, undefined);
      showFigures(news.scene);
    }
  });
  return { backdrop: backdrops[0], result };
}

function stopSearch() {
  if (!search) return;
  search.stopping = true;
  if (search.job) stop(search.job).catch(complain);
  refresh();
}

/** @param {() => Promise<void>} task */
function inTurn(task) {
  turns = turns.then(task).catch(complain).catch(reportError);
}

/** One question at a time, always about the latest points, so a drag never floods the server. @param {Work} shown */
function rescore(shown) {
  isStale = true;
  scoring ??= scoreUntilFresh(shown).finally(() => (scoring = undefined));
  scoring.catch(complain);
}

/** @param {Work} shown */
async function scoreUntilFresh(shown) {
  while (isStale) {
    isStale = false;
    const scene = await score(shown.problem, shown.points);
    if (work !== shown) return;
    shown.scene = scene;
    board.showCells(scene, true);
    showFigures(scene, shown.result.scene, goalOf(shown.problem));
    if (isStale || isHeld) continue;
    shown.points.forEach((point, at) =>
      Object.assign(point, { x: scene.points[at].x, y: scene.points[at].y, unplaced: false }),
    );
    if (search) return;
    refresh();
    say(...verdict(scene, shown.result.scene, goalOf(shown.problem), Boolean(shown.backdrop.excluded)));
    await refreshFlag(shown).catch(complain);
  }
}

/** @param {Point | undefined} point */
function pick(point) {
  if (!work || search) return;
  work.picked = point;
  refresh();
}

/** @param {number} step */
function pickNext(step) {
  const points = workable();
  if (!work || points.length === 0) return;
  const from = work.picked ? points.indexOf(work.picked) : Math.min(0, -step);
  const index = (from + step + points.length) % points.length;
  const point = points[index];
  pick(point);
  const name = work.result.scene.names?.[index];
  const where = point.moved ? "moved by hand" : `${name ? `${name}, ` : ""}at ${point.x}, ${point.y}`;
  say(`Point ${index + 1} of ${points.length}, ${where}${point.pinned ? ", pinned" : ""}.`);
}

function togglePin() {
  if (!work?.picked || search) return;
  if (barToPins(work.problem)) {
    say(`Pins cannot go with ${barToPins(work.problem)}.`, "bad");
    return;
  }
  work.picked.pinned = !work.picked.pinned;
  say(work.picked.pinned ? "Pinned. Place the points again, and the rest gather around it." : "Unpinned.");
  refresh();
}

handle(svg, {
  points: workable,
  picked: () => (search ? undefined : work?.picked),
  pick,
  pickNext,
  togglePin,
  move(u, v) {
    if (!work?.picked || search) return;
    Object.assign(work.picked, board.within(u, v), { moved: true, unplaced: true });
    isHeld = true;
    refresh();
    rescore(work);
  },
  drop() {
    isHeld = false;
    if (work) rescore(work);
  },
});
onClick("previous", () => pickNext(-1));
onClick("next", () => pickNext(1));
onClick("pin", togglePin);
find("stop", HTMLElement).addEventListener("click", (event) => {
  const isFinger = event.detail > 0 && matchMedia("(pointer: coarse)").matches;
  if (search && !(isFinger && performance.now() - search.since < DOUBLE_TAP_MILLISECONDS)) stopSearch();
});
onClick("unpin-all", () => {
  for (const point of work?.points ?? []) point.pinned = false;
  aside = [];
  say("No point is pinned.");
  refresh();
});
onClick("revert", () => {
  if (!work) return;
  const { result, points } = work;
  show({
    ...work,
    scene: result.scene,
    picked: undefined,
    points: result.scene.points.map((point, at) => ({ ...point, pinned: points[at].pinned })),
  });
  refreshFlag(work).catch(complain);
  say("The points are back where the search put them.");
});
watchTakeaway((file) => {
  if (work) fetchFile(work, file).then((content) => save(file, content), complain);
});
watchFiles(
  async (files) => {
    say(`Reading ${files.length > 1 ? counted(files.length, "file") : files[0].name}…`);
    const taken = await take(files).catch(complain);
    if (!taken) return;
    aside.push(...pinsAt(taken.pins));
    stopSearch();
    inTurn(() => runSearch(taken.notes));
  },
  (change) => {
    try {
      const { pins, notes } = change();
      aside.push(...pinsAt(pins));
      say(inPageWords([...notes, "The files have changed. Place the points again."].join(". ")));
      refresh();
    } catch (error) {
      complain(error);
    }
  },
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (search) return;
  find("stage", HTMLElement).scrollIntoView({ block: "nearest" });
  inTurn(runSearch);
});
form.addEventListener("input", (event) => {
  // A complaint was about the settings as they were.
  const isSetting = event.target instanceof Element && event.target.hasAttribute("name");
  if (isSetting && find("status", HTMLElement).classList.contains("bad"))
    say("Place the points to try these settings.");
  if (isSetting) refresh();
});

inTurn(async () => {
  const saved =
    /** @type {{form: ReturnType<formState>, uploads: Problem["uploads"], work?: Work, aside: Point[]} | undefined} */ (
      await recall()
    );
  if (saved) {
    restoreUploads(saved.uploads);
    restoreForm(saved.form);
    aside = saved.aside;
  }
  if (!saved?.work) return runSearch();
  show(saved.work);
  say("Your work is as you left it.");
  await refreshFlag(saved.work);
});
