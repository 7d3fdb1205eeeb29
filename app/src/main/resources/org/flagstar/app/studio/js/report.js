/** The figures, the notes, and the words for how moved points compare with the search's. */
import { counted, find, setText } from "./dom.js";
import { inPageWords } from "./settings.js";

/** @import { Result, Scene } from "./api.js" */

/** The search's own rounding may cost this share of the score, so less is no gain. */
const ROUNDING = 1e-9;
const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3, useGrouping: false });
const MOST_NOTES = 5;

/**
 * @param {Scene} scene @param {Scene} found @param {string} [goal]
 * @returns {{words: string, tone: "" | "good" | "bad"}}
 */
function compare(scene, found, goal) {
  if (goal === "coverage" || goal === "attendance" || goal === "market") {
    const [mine = 0, theirs = 0] = [scene, found].map(({ score }) =>
      goal === "coverage" ? score.covered : score.value,
    );
    const gain = mine - theirs;
    if (Math.abs(gain) <= ROUNDING) return { words: "the same", tone: "" };
    return {
      words: `${PERCENT.format(Math.abs(gain))} ${gain > 0 ? "more" : "less"}`,
      tone: gain > 0 ? "good" : "bad",
    };
  }
  // To serve more comes before any distance.
  const served = found.score.unserved - scene.score.unserved;
  if (Math.abs(served) > ROUNDING) {
    return {
      words: `${PERCENT.format(Math.abs(served))} ${served > 0 ? "more" : "less"} served`,
      tone: served > 0 ? "good" : "bad",
    };
  }
  const [mine, theirs] = [scene.score.value, found.score.value];
  if (Math.abs(mine - theirs) <= ROUNDING * theirs) return { words: "the same", tone: "" };
  const share = theirs > 0 ? `${PERCENT.format(Math.abs(mine / theirs - 1))} ` : "";
  const [less, more] = goal === "cost" ? ["lower", "higher"] : ["shorter", "longer"];
  return mine < theirs ? { words: share + less, tone: "good" } : { words: share + more, tone: "bad" };
}

/** @param {Scene | undefined} scene @param {Scene} [found] what the search found, once it has ended @param {string} [goal] */
export function showFigures(scene, found, goal) {
  setText("mean", scene?.figures.mean ?? "–");
  setText("farthest", scene?.figures.farthest ?? "–");
  setText("unserved-share", scene?.figures.unserved ?? "–");
  const { total, gap } = scene?.figures ?? {};
  const [covered, reach] = scene?.figures.covered?.split(" within ") ?? [];
  const [title, figure = "–"] =
    scene?.figures.goal ??
    (covered ? [`Within ${reach}`, covered] : total ? ["Total distance", total] : ["Gap to the bound", gap]);
  if (scene) setText("gap-title", title);
  setText("gap", figure);
  const change = scene && found ? compare(scene, found, goal) : { words: "–", tone: "" };
  setText("change", change.words);
  find("change", HTMLElement).className = change.tone;
}

/**
 * @param {Scene} scene @param {Scene} found @param {string} [goal] @param {boolean} [hasExcluded]
 * @returns {[string, "" | "good"]}
 */
export function verdict(scene, found, goal, hasExcluded) {
  const { words, tone } = compare(scene, found, goal);
  const { mean, farthest, covered } = scene.figures;
  const figure =
    scene.figures.goal?.join(" ") ??
    (goal === "coverage" ? covered : goal === "farthest" ? `Farthest distance ${farthest}` : `Mean distance ${mean}`);
  const text = `${figure}: ${words} ${tone ? "than" : "as"} the search's.`;
  const strays = scene.score.outside;
  const where = hasExcluded ? "where no site may go" : "outside the region";
  if (strays > found.score.outside)
    return [`${text} ${counted(strays, "point")} ${strays > 1 ? "are" : "is"} ${where}.`, ""];
  if (!scene.score.isFeasible) return [`${text} The points break the spacing or a minimum load.`, ""];
  return tone === "good" ? [`You beat it! ${text}`, "good"] : [text, ""];
}

/** @param {string[]} notes */
export function showNotes(notes) {
  const more = notes.length - MOST_NOTES;
  const shown = more > 1 ? [...notes.slice(0, MOST_NOTES), `and ${more} more, which the command prints`] : notes;
  find("notes", HTMLElement).replaceChildren(...shown.map((note) => element("li", inPageWords(note))));
}

/** @param {string} tag @param {string} textContent */
function element(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/** To five digits, or to a whole number if that has more. @param {number} value */
const rounded = (value) => String(value < 1e5 ? Number(value.toPrecision(5)) : Math.round(value));

/** What the search says of its own answer: its summary, the names that it chose, and a range's table. @param {Result} [result] */
export function showAnswer(result) {
  setText("summary", inPageWords(result?.summary ?? "").replaceAll("\n", ". "));
  const [header = [], ...runs] = (result?.runs ?? "")
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(","));
  const table = find("runs", HTMLTableElement);
  table.hidden = runs.length === 0;
  table.replaceChildren();
  table.insertRow().append(...header.map((name) => element("th", name.replace("max_", "farthest_").replace("_", " "))));
  for (const run of runs) {
    table.insertRow().append(...run.map((text) => element("td", text && rounded(Number(text)))));
  }
}
