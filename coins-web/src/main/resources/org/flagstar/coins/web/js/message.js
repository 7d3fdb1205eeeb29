/** Additions to the message on show. They leave it standing, and go when the next one comes. */
import { find } from "./dom.js";

/**
 * @param {"proof" | "remark"} kind replaces an earlier addition of its kind
 * @param {(string | Node)[]} content
 */
export function addToMessage(kind, ...content) {
  const status = find("status", HTMLElement);
  const addition = document.createElement("span");
  addition.className = kind;
  addition.append(" ", ...content);
  status.querySelector(`.${kind}`)?.remove();
  status.append(addition);
}

/**
 * Tells of something that is no part of play, and so must not replace a hint, a verdict or a proof.
 * @param {(string | Node)[]} content
 */
export function remark(...content) {
  addToMessage("remark", ...content);
  const card = find("messages", HTMLElement);
  card.scrollTop = find("status", HTMLElement).offsetHeight - card.clientHeight;
}

/** The board, the message and the buttons fill the page's first screen. */
export function bringPlayIntoView() {
  scrollTo(0, 0);
  // The page round a frame may have to scroll as well.
  find("stage", HTMLElement).scrollIntoView({ block: "nearest" });
}
