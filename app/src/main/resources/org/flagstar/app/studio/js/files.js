/** The files that were dropped on the page, and what each is for. */
import { forget, Refusal, upload } from "./api.js";
import { find, onClick, setText } from "./dom.js";
import { currentSettings, field, showParts } from "./settings.js";

/** @import { Problem, Role, Upload } from "./api.js" */

/**
 * @typedef {object} Taken
 * @property {string[]} notes
 * @property {[number, number][]} pins
 */

const SIDECAR = /\.(shx|dbf|prj|cpg|csvt|tfw|aux\.xml)$/i;
/** Indexes and metadata that GIS programs leave beside a Shapefile. */
const CLUTTER = /\.(sbn|sbx|qix|qmd|qpj|shp\.xml)$/i;
/** As the page saves its pins, and as a browser renames them. */
const SAVED_PINS = /^(studio-)*pins( ?\(\d+\))?\.csv$/i;

/**
 * What a file can be used as, and the kinds of content that fit. The page has a row for each option that takes a file.
 * @type {Record<Role | "pins", {label: string, kinds: string[]}>}
 */
const ROLES = {};
for (const row of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".file[data-kinds]"))) {
  const { for: role = "", kinds = "" } = row.dataset;
  ROLES[role] = { label: row.querySelector("[data-option]")?.textContent ?? role, kinds: kinds.split(" ") };
}
const FILE_ROLES = Object.keys(ROLES);
ROLES.pins = { label: "Pins", kinds: ["points"] };

/** @type {Map<Role, Upload>} */
const uploads = new Map();
const nextRole = find("next-role", HTMLSelectElement);

/** @returns {Problem} */
export function currentProblem() {
  const settings = currentSettings();
  return { settings, uploads: settings.shape === "files" ? [...uploads] : [] };
}

export function allUploads() {
  return [...uploads];
}

/** @param {[Role, Upload][]} saved */
export function restoreUploads(saved) {
  for (const [role, file] of saved) replace(role, file);
}

/** @param {Upload} [file] */
function rolesFor(file) {
  return Object.entries(ROLES)
    .filter(([, { kinds }]) => !file || kinds.includes(file.kind))
    .map(([role, { label }]) => new Option(label, role));
}

export function showFiles() {
  showParts([...uploads.keys()]);
}

/** The file that the layer, the conditions and the system speak of. */
function leader() {
  return uploads.get("region") ?? uploads.get("demand");
}

/** @param {Role} role @param {Upload | undefined} file @returns {string[]} notes on the settings that no longer fit */
function replace(role, file) {
  const [oldLeader, weight] = [leader(), field("weight").value];
  if (file) uploads.set(role, file);
  else uploads.delete(role);
  setText(`${role}-name`, file?.files[0].name ?? "");
  Object.assign(find(`${role}-role`, HTMLSelectElement), { length: 0 }).append(...rolesFor(file));
  find(`${role}-role`, HTMLSelectElement).value = role;
  const notes = [];
  const weighted = uploads.get("demand") ?? uploads.get("costs");
  if (weighted && (role === "demand" || weighted === file)) {
    const columns = weighted.fields.map((name) => new Option(name, name, false, name === weight));
    find("weights", HTMLElement).replaceChildren(new Option("None: each counts once", ""), ...columns);
    if (weight && !weighted.fields.includes(weight))
      notes.push(`${weighted.files[0].name}: has no column ${weight}, so each row counts once`);
  }
  if (leader()?.files[0].name !== oldLeader?.files[0].name) {
    for (const name of ["where", "layer", "crs"]) {
      if (field(name).value) notes.push(`--${name} is cleared, as it was meant for ${oldLeader?.files[0].name}`);
      field(name).value = "";
    }
  }
  find("where-keys", HTMLElement).replaceChildren(
    ...(leader()?.fields ?? []).map((name) => new Option("", `${name}=`)),
  );
  const names = new Set([...uploads.values()].flatMap((other) => other.fields));
  find("columns", HTMLElement).replaceChildren(...[...names].map((name) => new Option("", name)));
  showFiles();
  return notes;
}

/** @param {File} file */
function stem(file) {
  return file.name.replace(/(\.tiff?\.aux)?\.[^.]*$/i, "").toLowerCase();
}

/**
 * Each main file, followed by those that belong beside it. Sidecars that come alone join the file that is here already.
 * @param {File[]} files @returns {{files: File[], role?: Role}[]}
 */
function grouped(files) {
  const sidecars = files.filter((file) => SIDECAR.test(file.name));
  const mains = files.filter((file) => !SIDECAR.test(file.name) && !CLUTTER.test(file.name));
  /** @param {File} main */
  const beside = (main) => sidecars.filter((file) => stem(file) === stem(main));
  if (mains.length > 0) return mains.map((main) => ({ files: [main, ...beside(main)] }));
  const completed = [...uploads]
    .filter(([, old]) => beside(old.files[0]).length > 0)
    .map(([role, old]) => ({
      role,
      files: [...old.files.filter((file) => sidecars.every(({ name }) => name !== file.name)), ...beside(old.files[0])],
    }));
  if (completed.length === 0) throw new Refusal(`${files[0].name}: belongs beside another file; drop them together`);
  return completed;
}

/** @param {Upload} file @param {Role | "pins"} role @param {boolean} hasCosts with which a table needs no coordinates */
function requireFit(file, role, hasCosts) {
  const { name } = file.files[0];
  if (file.problem && !(file.kind === "table" && hasCosts)) throw new Refusal(file.problem);
  if (/\.shp$/i.test(name) && file.files.length === 1) {
    throw new Refusal(`${name}: is only one part of a Shapefile; drop it together with its .shx, .dbf and .prj`);
  }
  if (!ROLES[role].kinds.includes(file.kind)) throw new Refusal(`${name}: cannot be used as “${ROLES[role].label}”`);
}

/**
 * Uploads files. Only if all can be used does each take the place of the earlier one of its kind.
 * @param {File[]} files @returns {Promise<Taken>}
 */
export async function take(files) {
  /** @type {[Role | "pins", Upload][]} */
  const arrived = [];
  try {
    for (const group of grouped(files)) {
      const file = await upload(group.files);
      const guess = SAVED_PINS.test(file.files[0].name) && file.kind === "points" ? "pins" : file.role;
      arrived.push([group.role ?? /** @type {Role} */ (nextRole.value || guess), file]);
    }
    const hasCosts = uploads.has("costs") || arrived.some(([role]) => role === "costs");
    for (const [role, file] of arrived) requireFit(file, role, hasCosts);
  } catch (error) {
    for (const [, file] of arrived) forget(file);
    throw error;
  }
  nextRole.value = "";
  return assign(arrived);
}

/** @param {[Role | "pins", Upload][]} arrived @returns {Taken} */
function assign(arrived) {
  /** @type {Taken} */
  const taken = { notes: [], pins: [] };
  for (const [at, [role, file]] of arrived.entries()) {
    const isSecond = arrived.findIndex(([other]) => other === role) < at;
    const old = role === "pins" || isSecond ? file : uploads.get(role);
    if (old) forget(old);
    if (role === "pins") taken.pins.push(...file.points);
    else if (isSecond)
      taken.notes.push(
        `${file.files[0].name}: passed over, as there can be only one ${role} file; say what it is, and add it again`,
      );
    else {
      field("shape").value = "files";
      taken.notes.push(...replace(role, file));
      if (role === "demand") suggestCount(file);
    }
  }
  return taken;
}

/** Until the user has typed a count. @param {Upload} demand */
function suggestCount(demand) {
  const count = field("count");
  if (count.value === count.defaultValue && demand.rows > 0) {
    count.value = count.defaultValue = String(Math.min(50, Math.round(Math.sqrt(demand.rows))));
  }
}

/** Another layer has other columns, and may turn a region into demand or back. */
export async function followLayer() {
  const [old, { where = "", layer = "", crs = "", shape }] = [leader(), currentSettings()];
  if (shape !== "files" || !old || old.layer === layer) return;
  const file = await upload(old.files, layer);
  if (file.problem) {
    forget(file);
    throw new Refusal(file.problem);
  }
  const role = uploads.has("region") ? "region" : "demand";
  if (file.kind !== old.kind) replace(role, undefined);
  replace(file.kind === old.kind ? role : file.role, file);
  forget(old);
  for (const [name, value] of Object.entries({ where, layer, crs })) field(name).value = value;
}

/** A file that had the new role gets the old one, if it can. @param {Role} from @param {Role | "pins"} to @returns {Taken} */
function changeRole(from, to) {
  const file = /** @type {Upload} */ (uploads.get(from));
  const other = to === "pins" ? undefined : uploads.get(to);
  if (other && !ROLES[from].kinds.includes(other.kind)) {
    find(`${from}-role`, HTMLSelectElement).value = from;
    throw new Refusal(`${other.files[0].name}: has that part already; remove it first`);
  }
  const notes = replace(from, other);
  return to === "pins" ? { notes, pins: file.points } : { notes: [...notes, ...replace(to, file)], pins: [] };
}

/**
 * @param {(files: File[]) => void} onFiles
 * @param {(change: () => Taken) => void} onChange makes a change to the files that are here
 */
export function watchFiles(onFiles, onChange) {
  const chooser = find("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    // Or the same file, mended, could not be chosen again.
    chooser.value = "";
    if (files.length > 0) onFiles(files);
  });
  nextRole.append(...rolesFor());
  for (const role of FILE_ROLES) {
    const choice = find(`${role}-role`, HTMLSelectElement);
    choice.addEventListener("change", () => onChange(() => changeRole(role, /** @type {Role} */ (choice.value))));
    onClick(`${role}-remove`, () => {
      forget(/** @type {Upload} */ (uploads.get(role)));
      onChange(() => ({ notes: replace(role, undefined), pins: [] }));
      chooser.focus();
    });
  }
  const page = document.documentElement;
  page.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.add("dropping");
  });
  page.addEventListener("dragleave", () => page.classList.remove("dropping"));
  page.addEventListener("drop", (event) => {
    page.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
  addEventListener("pagehide", () => uploads.forEach(forget));
}
