/** The calls to the server, and what they answer. docs/studio.md lists the routes. */

/**
 * @typedef {object} Backdrop what stays the same while points move, in the board's units: y runs down
 * @property {number} width
 * @property {number} height
 * @property {number} area
 * @property {string} outline SVG path data
 * @property {[number, number, number][]} demand each a place, and its weight as a share of the greatest
 * @property {boolean} hasPlaces false if a table of costs stands in for coordinates
 * @property {boolean} hasRegion false if the outline is only a box around the demand
 * @property {boolean} isOnEarth
 * @property {string} coasts SVG path data, as are the roads
 * @property {string} roads
 * @property {string} credit
 * @property {[number, number][]} candidates
 * @property {[number, number][]} fixed
 * @property {[number, number][]} competitors
 * @property {string} excluded SVG path data
 *
 * @typedef {object} Point
 * @property {number} x in the region's own coordinates
 * @property {number} y
 * @property {number} u on the board
 * @property {number} v
 * @property {boolean} pinned
 * @property {number} feature 0 unless features are taken one by one
 * @property {boolean} [moved] whether the user has moved it
 * @property {boolean} [unplaced] if so, only u and v hold, until the server has scored it
 * @property {string} [space] of a pin that is set aside: what its coordinates mean; any, if it is missing
 *
 * @typedef {object} Scene points with their cells and score
 * @property {Point[]} points
 * @property {string} cells SVG path data
 * @property {[number, number]} [worst] missing if nothing is served
 * @property {[number, number][]} [unserved] the demand that has no site
 * @property {number} [starRadius] for a flag
 * @property {number} [starSize] its diameter over the flag's height
 * @property {string} [links] SVG path data from the demand to its sites
 * @property {string} [uncovered] the same for demand that is out of reach
 * @property {number} [reach]
 * @property {[number, number][]} samples
 * @property {string} walk SVG path data
 * @property {(string | null)[]} [names] of the chosen candidates
 * @property {{meanDistance: number, maxDistance: number, covered?: number, unserved: number, outside: number, value: number, isFeasible: boolean}} score
 *   its value is that of the goal
 * @property {{mean: string, farthest: string, gap?: string, total?: string, covered?: string, unserved?: string, goal?: [string, string]}} figures
 *   as the command spells them; the goal's own has its name first
 *
 * @typedef {object} Result
 * @property {Scene} scene
 * @property {string[]} notes
 * @property {string} job
 * @property {string} [summary] the command's own
 * @property {string} [runs] the table of a range, as CSV
 * @property {string} [command] missing if the search was stopped
 * @property {{name: string, text: string}} [pins] the file that the command names
 *
 * @typedef {object} News one line of a running search; an empty one is a heartbeat
 * @property {string} [job]
 * @property {Backdrop} [backdrop]
 * @property {number} [fraction]
 * @property {Scene} [scene]
 * @property {Result} [result]
 * @property {string} [error]
 *
 * @typedef {object} Upload
 * @property {File[]} files the main one first
 * @property {string} layer that the role and the fields are of; empty for the reader's own choice
 * @property {string} id
 * @property {Role} role what it looks like
 * @property {"polygons" | "points" | "raster" | "roads" | "costs" | "table" | "unknown"} kind
 * @property {string[]} fields
 * @property {number} rows
 * @property {[number, number][]} points of a small file of points
 * @property {string | null} problem why it cannot be read as places
 *
 * @typedef {string} Role the option that a file is given to, such as "region" or "demand"
 *
 * @typedef {object} Problem
 * @property {Record<string, string>} settings one that is given twice has a line for each
 * @property {[Role, Upload][]} uploads
 */

const GONE = 410;
const NO_SERVER = "The server does not answer. Is flagstar serve still running?";

/** Something that went wrong, in words for the user. */
export class Refusal extends Error {}

/** @param {string} route @param {BodyInit} body */
function post(route, body) {
  return fetch(`studio/${route}`, { method: "POST", body }).catch(lost);
}

/** @returns {never} */
function lost() {
  throw new Refusal(NO_SERVER);
}

/** @param {Response} response */
async function accepted(response) {
  if (!response.ok) throw new Refusal((await response.text()).trim());
  return response;
}

/** @param {File[]} files @param {string} layer @returns {Promise<Upload>} */
export async function upload(files, layer = "") {
  // The server would refuse it too, but a browser that is still sending does not read the answer.
  const megabytes = Number(document.body.dataset.uploadMegabytes);
  const body = new Blob(files);
  if (body.size > megabytes * 1e6) {
    throw new Refusal(`${files[0].name}: is over the studio's limit of ${megabytes} MB; the command takes more`);
  }
  const bytes = await body.arrayBuffer().catch(() => {
    throw new Refusal(`${files[0].name}: cannot be read; it is a folder, or has changed since it was chosen`);
  });
  const query = new URLSearchParams(
    files.flatMap((file) => [
      ["name", file.name],
      ["size", String(file.size)],
    ]),
  );
  query.set("layer", layer);
  // Copies, as the files themselves may change or go before they are needed again.
  let end = 0;
  const copies = files.map((file) => new File([bytes.slice(end, (end += file.size))], file.name));
  return { files: copies, layer, ...(await (await accepted(await post(`upload?${query}`, bytes))).json()) };
}

/** Works even as the page closes. @param {Upload} file */
export function forget(file) {
  navigator.sendBeacon("studio/forget", new URLSearchParams({ upload: file.id }));
}

/**
 * Sends the files again if the server has let them go.
 * @param {string} route @param {Problem} problem @param {Point[]} points @param {Record<string, string>} more
 */
async function ask(route, problem, points, more = {}) {
  const lines = points.map((point) =>
    [point.unplaced ? `@${point.u},${point.v}` : `${point.x},${point.y}`, Number(point.pinned), point.feature].join(),
  );
  const send = () => {
    const fields = Object.entries({ ...problem.settings, ...more }).flatMap(([name, text]) =>
      text.split("\n").map((line) => [name, line]),
    );
    const ids = problem.uploads.map(([role, file]) => [role, file.id]);
    return post(route, new URLSearchParams([...fields, ...ids, ["points", lines.join("\n")]]));
  };
  const response = await send();
  if (response.status !== GONE) return accepted(response);
  for (const [, file] of problem.uploads) {
    forget(file);
    file.id = (await upload(file.files)).id;
  }
  return accepted(await send());
}

/**
 * @param {Problem} problem @param {Point[]} pins @param {(news: News) => void} hear
 * @returns {Promise<Result>}
 */
export async function place(problem, pins, hear) {
  const body = (await ask("place", problem, pins)).body ?? lost();
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  /** @type {Result | undefined} */
  let result;
  for (let rest = ""; ;) {
    const { value } = await reader.read().catch(lost);
    if (value === undefined) return result ?? lost();
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {News} */
      const news = JSON.parse(line);
      if (news.error) throw new Refusal(news.error);
      result ??= news.result;
      hear(news);
    }
  }
}

/** @param {string} job */
export async function stop(job) {
  await accepted(await post("stop", new URLSearchParams({ job })));
}

/** @param {Problem} problem @param {Point[]} points @returns {Promise<Scene>} */
export async function score(problem, points) {
  return (await ask("score", problem, points)).json();
}

/** @param {Problem} problem @param {Point[]} points @returns {Promise<{system: string, shown: boolean[]}>} */
export async function survey(problem, points) {
  return (await ask("survey", problem, points)).json();
}

/** @param {Problem} problem @param {Point[]} points @param {Record<string, string>} wanted has the file, such as cells.geojson */
export async function download(problem, points, wanted) {
  return (await ask("download", problem, points, wanted)).blob();
}
