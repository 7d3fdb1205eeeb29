/** Small helpers for the document. Text only ever goes in as text, never as markup. */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id @param {string | number} text */
export function setText(id, text) {
  const element = find(id, HTMLElement);
  // Rewriting the same words would make a screen reader repeat them.
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  const button = find(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {string} id @param {boolean} enabled
 */
export function setEnabled(id, enabled) {
  find(id, HTMLButtonElement).setAttribute("aria-disabled", String(!enabled));
}

/**
 * Adds an SVG element.
 * @template {keyof SVGElementTagNameMap} K
 * @param {Element} parent @param {K} tag @param {Record<string, string | number>} attributes
 * @returns {SVGElementTagNameMap[K]}
 */
export function draw(parent, tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return parent.appendChild(element);
}

/** @param {Element} element @param {Record<string, string | number>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    // Setting the same value again would have the browser draw the element anew.
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * Shows a message, which screen readers announce.
 * @param {string} text @param {"" | "good" | "bad"} tone
 */
export function say(text, tone = "") {
  const status = find("status", HTMLElement);
  status.className = `status ${tone}`;
  status.textContent = text;
}

/** @param {string} clause as the rules word it @returns {string} */
export function sentence(clause) {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** @param {number} number @param {string} noun @returns {string} */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @returns {boolean} */
export function allowsMotion() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
