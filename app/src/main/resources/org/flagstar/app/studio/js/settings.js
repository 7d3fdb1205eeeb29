/** The form: what it shows, what it says, and its own words for the command's options. */
import { find } from "./dom.js";

/** Their values are chosen, not typed, so their spaces are meant. */
const COLUMNS = ["weight"];

/** Each takes the place of N. */
const COUNTS = ["cover", "count-from", "one-per"];

export const form = find("settings", HTMLFormElement);

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * Shows the parts that fit. A part's `data-for` lists the shapes, files and settings of which it needs one.
 * @param {string[]} roles of the files that there are
 */
export function showParts(roles) {
  const shape = field("shape").value;
  const given = [
    shape,
    ...(shape === "files" ? roles : []),
    ...(shape === "files" && field("each").checked ? ["each"] : []),
  ];
  for (const part of form.querySelectorAll("fieldset")) {
    // A disabled part is left out of the form's data.
    if (part.dataset.for)
      part.hidden = part.disabled = !part.dataset.for.split(" ").some((need) => given.includes(need));
  }
  field("layout").disabled = field("rows").value.trim() !== "";
  field("count").disabled = COUNTS.some((name) => name in currentSettings());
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

/** A message with the form's labels in place of the command's options. @param {string} message */
export function inPageWords(message) {
  return message
    .replace(/--crs (EPSG:\d+|planar)/g, "$1 under --crs")
    .replace(/(?<=^|[ (])--([a-z-]+)/g, (option, name) => {
      const label =
        form.querySelector(`[data-option="${name}"]`) ??
        form.querySelector(`[name="${name}"]`)?.closest("label")?.querySelector("span");
      return label ? `“${label.textContent}”` : option;
    });
}
