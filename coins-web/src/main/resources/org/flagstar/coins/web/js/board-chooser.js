import { find, say, sentence } from "./dom.js";
import { bringPlayIntoView } from "./message.js";
import { Refusal, rules } from "./rules-api.js";

/** The form that picks a board of Coins on a Star. */
export class BoardChooser {
  #choice = find("board-choice", HTMLSelectElement);
  #n = find("n", HTMLInputElement);
  #k = find("k", HTMLInputElement);
  #edges = find("edges", HTMLTextAreaElement);
  #use;
  #keyIsDown = false;

  /** @param {(board: import("./rules-api.js").Board) => void} use */
  constructor(use) {
    this.#use = use;
    // Keys pass other boards on their way through the list, so their choice waits for Enter or the button.
    this.#choice.addEventListener("keydown", (event) => {
      this.#keyIsDown = event.key !== "Enter";
      if (this.#keyIsDown || find("use-board", HTMLElement).hidden) return;
      event.preventDefault();
      if (!this.#showFields()) this.#submit();
    });
    for (const end of ["keyup", "blur", "pointerdown"]) {
      this.#choice.addEventListener(end, () => (this.#keyIsDown = false));
    }
    this.#choice.addEventListener("change", () => {
      if (this.#showFields()) return;
      if (this.#keyIsDown) find("use-board", HTMLElement).hidden = false;
      else this.#submit();
    });
    // Not the form's submit event, which a sandboxed frame never fires.
    find("use-board", HTMLButtonElement).addEventListener("click", (event) => {
      event.preventDefault();
      if (find("chooser", HTMLFormElement).reportValidity()) this.#submit();
    });
  }

  /** @param {import("./rules-api.js").Board} board */
  reflect({ name, edges }) {
    const listed = [...this.#choice.options].some((option) => option.value === name.toLowerCase());
    this.#choice.value = listed ? name.toLowerCase() : name ? "any" : "own";
    if (!listed && name) [this.#n.value, this.#k.value] = name.split("/");
    if (!name) this.#edges.value = edges;
    this.#showFields();
  }

  /** @returns {boolean} whether the choice needs any */
  #showFields() {
    let needed = false;
    for (const [id, choice] of Object.entries({ "any-star": "any", "own-board": "own" })) {
      const fields = find(id, HTMLFieldSetElement);
      fields.hidden = fields.disabled = this.#choice.value !== choice;
      needed ||= !fields.hidden;
    }
    find("use-board", HTMLElement).hidden = !needed;
    return needed;
  }

  #submit() {
    const choice = this.#choice.value;
    const name = choice === "any" ? `${this.#n.valueAsNumber}/${this.#k.valueAsNumber}` : choice;
    try {
      this.#use(choice === "own" ? rules.board("", this.#edges.value) : rules.board(name, ""));
      bringPlayIntoView();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(sentence(error.message), "bad");
      find("status", HTMLElement).scrollIntoView({ block: "nearest" });
    }
  }
}
