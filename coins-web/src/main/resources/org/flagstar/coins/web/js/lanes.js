import { find } from "./dom.js";

/** Draws the lanes that a solution of Sliding Coins speaks of: a row for each, and a column for each move. */
export class Lanes {
  #table = find("lanes", HTMLTableElement);

  /** @param {number[][]} lanes the coin that each slides in each move; with none, nothing is drawn */
  show(lanes) {
    this.#table.replaceChildren();
    if (lanes.length === 0) return;
    this.#addRow(["Move", ...lanes[0].map((_, move) => move + 1)]);
    lanes.forEach((coins, lane) => {
      const row = this.#addRow([`Lane ${lane + 1}`]);
      coins.forEach((coin, move) => {
        const cell = Object.assign(row.insertCell(), { textContent: String(coin) });
        cell.classList.toggle("first", coin !== coins[move - 1]);
      });
    });
    this.advance(0);
  }

  /** @param {(string | number)[]} headings */
  #addRow(headings) {
    const row = this.#table.insertRow();
    for (const heading of headings) row.appendChild(document.createElement("th")).textContent = String(heading);
    return row;
  }

  /** Marks the front of each lane, and keeps it in view. @param {number} played how many moves */
  advance(played) {
    for (const cell of this.#table.querySelectorAll("td")) {
      cell.classList.toggle("done", cell.cellIndex <= played);
      cell.classList.toggle("front", cell.cellIndex === played + 1);
    }
    const front = this.#table.querySelector("td.front");
    const frame = this.#table.parentElement;
    if (front instanceof HTMLElement && frame) frame.scrollLeft = front.offsetLeft - frame.clientWidth / 2;
  }
}
