/** The form: what it shows, what it says, and its own words for the command's options. */
import { find } from "./dom.js";

/** Their values are chosen, not typed, so their spaces are meant. */
const COLUMNS = ["weight"];

export const form = find("settings", HTMLFormElement);

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * Shows the parts of the form that apply. A part's `data-for` has lists of shapes, files and settings, with commas
 * between the lists. It needs one from each list.
 * @param {string[]} roles of the files that there are
 */
export function showParts(roles) {
  const shape = field("shape").value;
  const given = [shape, ...(shape === "files" ? roles : [])];
  /** @param {string} need */
  const isGiven = (need) => given.includes(need) || (field(need) !== null && need in currentSettings());
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-for]"))) {
    const applies = (part.dataset.for ?? "").split(",").every((anyOf) => anyOf.split(" ").some(isGiven));
    part.hidden = !applies;
    // What is disabled is left out of the form's data.
    const control = part instanceof HTMLLabelElement ? part.control : part;
    if (control && "disabled" in control) control.disabled = !applies;
  }
  field("layout").disabled = field("rows").value.trim() !== "";
  const settings = currentSettings();
  const counts = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[data-replaces-count] [name]")]);
  field("count").disabled = counts.some(({ name }) => name in settings);
}

/** @returns {Record<string, string>} */
export function currentSettings() {
  /** @type {Record<string, string>} */
  const settings = {};
  for (const [name, value] of new FormData(form)) {
    const text = COLUMNS.includes(name) ? String(value) : String(value).trim();
    if (text) settings[name] = name in settings ? `${settings[name]}\n${text}` : text;
  }
  return settings;
}

function namedFields() {
  return /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
}

/** @param {HTMLInputElement} input */
const isTicked = (input) => input.type === "radio" || input.type === "checkbox";

/** All that the form holds, hidden parts too. @returns {[string, string | boolean][]} */
export function formState() {
  return namedFields().map((input) => [input.name, isTicked(input) ? input.checked : input.value]);
}

/** @param {[string, string | boolean][]} state */
export function restoreForm(state) {
  for (const [at, input] of namedFields().entries()) {
    const [name, value] = state[at] ?? [];
    if (name !== input.name) continue;
    if (isTicked(input)) input.checked = Boolean(value);
    else input.value = String(value);
    // What is set must not be out of sight.
    const details = input.closest("details");
    if (details && value) details.open = true;
  }
}

/** An option in a message, and the word after it, which may be its value. */
const OPTION = /(?<=^|[ (])--([a-z-]+)( [a-z-]+)?/g;

/** The box of one choice of an option that takes several. @param {string} name @param {string} value */
const boxOf = (name, value) => form.querySelector(`.ticks [name="${name}"][value="${value.trim()}"]`);

/** A message with the form's labels in place of the command's options. @param {string} message */
export function inPageWords(message) {
  return message
    .replace(/--crs ((?:EPSG:)?\d+|planar)/g, "$1 under --crs")
    .replace(OPTION, (words, name, next = "") => {
      const label =
        form.querySelector(`[data-option="${name}"]`) ??
        form.querySelector(`[name="${name}"]`)?.closest("label")?.querySelector("span");
      if (!label) return words;
      const choice = boxOf(name, next)?.closest("label");
      return choice ? `“${choice.textContent}” under “${label.textContent}”` : `“${label.textContent}”${next}`;
    });
}

/** Unfolds the part of the form that has a box which a message offers. @param {string} message */
export function revealChoices(message) {
  for (const [, name, next = ""] of message.matchAll(OPTION)) {
    boxOf(name, next)?.closest("details")?.setAttribute("open", "");
  }
}
