/** What the user takes away: files, and the command line. */
import { find, onClick, say, setText } from "./dom.js";

/** @import { Problem, Result } from "./api.js" */

/** Long enough for any browser to have begun saving. */
const SAVING_MILLISECONDS = 60_000;

/** @type {Result["pins"]} */
let pins;

/** @param {string} name @param {Blob} content */
export function save(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MILLISECONDS);
}

/** @param {Result | undefined} result @param {boolean} edited @param {Problem} [problem] */
export function showTakeaway(result, edited, problem) {
  const files = new Map(problem?.uploads);
  find("cell-files", HTMLElement).hidden = files.has("costs");
  find("assignment-files", HTMLElement).hidden =
    !files.has("costs") && (files.get("demand")?.kind ?? "raster") === "raster";
  find("star-centres", HTMLElement).hidden = !problem?.settings.size;
  find("takeaway", HTMLElement).hidden = !result;
  const command = edited ? undefined : result?.command;
  pins = result?.pins;
  find("command-row", HTMLElement).hidden = !command;
  find("no-command", HTMLElement).hidden = Boolean(command);
  find("save-pins", HTMLElement).hidden = !pins;
  setText("command", command ?? "");
  setText("save-pins", `Download ${pins?.name}`);
  setText(
    "no-command",
    edited
      ? "No command gives points that were moved by hand. Pin them and place again, or undo the moves."
      : "No command repeats a search that was stopped. Let one finish.",
  );
}

/** @param {Blob | undefined} picture */
export function showWholeFlag(picture) {
  const image = find("flag-picture", HTMLImageElement);
  URL.revokeObjectURL(image.src);
  find("whole-flag", HTMLElement).hidden = !picture;
  if (picture) image.src = URL.createObjectURL(picture);
}

/** @param {(file: string) => void} onDownload */
export function watchTakeaway(onDownload) {
  for (const button of document.querySelectorAll("button")) {
    if (button.value) button.addEventListener("click", () => onDownload(button.value));
  }
  onClick("save-pins", () => pins && save(pins.name, new Blob([pins.text], { type: "text/csv" })));
  onClick("copy", () => {
    const command = find("command", HTMLElement);
    getSelection()?.selectAllChildren(command);
    navigator.clipboard.writeText(command.textContent).then(
      () => say("The command line is copied.", "good"),
      () => say("The command line is selected; copy it from there."),
    );
  });
}
