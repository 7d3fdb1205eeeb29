import { find, sentence, setText } from "./dom.js";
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
  /** The choices whose fields hold something that was typed and is not yet used. @type {Set<string>} */
  #drafts = new Set();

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
    for (const field of [this.#n, this.#k, this.#edges]) {
      field.addEventListener("input", () => {
        if (field.value === "") this.#drafts.delete(this.#choice.value);
        else this.#drafts.add(this.#choice.value);
      });
    }
    // Not the form's submit event, which a sandboxed frame never fires.
    find("use-board", HTMLButtonElement).addEventListener("click", (event) => {
      event.preventDefault();
      if (find("chooser", HTMLFormElement).reportValidity()) this.#submit();
    });
  }

  /** Shows the board in the form, but neither hides nor overwrites a draft. @param {import("./rules-api.js").Board} board */
  reflect({ name, edges }) {
    if (this.#drafts.has(this.#choice.value)) return;
    const listed = [...this.#choice.options].some((option) => option.value === name.toLowerCase());
    this.#choice.value = listed ? name.toLowerCase() : name ? "any" : "own";
    if (!listed && !this.#drafts.has(this.#choice.value)) {
      if (name) [this.#n.value, this.#k.value] = name.split("/");
      else this.#edges.value = edges;
    }
    this.#showFields();
  }

  /** @returns {boolean} whether the choice needs any */
  #showFields() {
    find("refusal", HTMLElement).hidden = true;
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
      const board = choice === "own" ? rules.board("", this.#edges.value) : rules.board(name, "");
      this.#drafts.delete(choice);
      this.#use(board);
      bringPlayIntoView();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refusal = find("refusal", HTMLElement);
      refusal.hidden = false;
      setText("refusal", sentence(error.message));
      refusal.scrollIntoView({ block: "nearest" });
    }
  }
}
