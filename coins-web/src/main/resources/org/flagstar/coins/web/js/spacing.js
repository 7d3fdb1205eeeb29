/** Keeps the points of a picture, and their captions, from covering each other. */

const LETTER_WIDTH = 0.55;
const CAPTION_HEIGHT = 0.9;
const CAPTION_OFFSET = 1.84;
const CAPTION_SIDE_OFFSET = 1.05;
/** With a margin, as a caption right below or above another point would seem to be its own. */
const POINT_HEIGHT = 2.7;
const CAPTION_LENGTHS = [16, 12, 9, 6, 4];

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box x and y are its middle
 * @typedef {{text: string, dx: number, dy: number}} Caption its middle, in radii from its point
 */

/** @param {number[]} spot @param {number[][]} others @returns {number} the distance to the nearest */
export function clearance([x, y], others) {
  return Math.sqrt(others.reduce((least, at) => Math.min(least, (at[0] - x) ** 2 + (at[1] - y) ** 2), Infinity));
}

/**
 * @param {number[]} spot @param {number[][]} others @param {number} gap @param {number} size of the square to stay in
 * @returns {number[]} a spot close to this one that is a gap from all others
 */
export function nearestFree(spot, others, gap, size) {
  for (let away = 0; away < size; away += gap / 8) {
    for (let turn = 0; turn < 1; turn += 1 / 16) {
      const free = [Math.cos, Math.sin].map((wave, axis) => spot[axis] + away * wave(2 * Math.PI * turn));
      if (free.every((at) => at >= 0 && at <= size) && clearance(free, others) >= gap) return free;
    }
  }
  return spot;
}

/** @param {Box} a @param {Box} b @returns {boolean} */
function boxesMeet(a, b) {
  return 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
}

/**
 * Cuts a label where no other would read the same: at its end if that will do, and else in its middle.
 * @param {string} label @param {number} most letters @param {string[]} labels all of the board's
 * @returns {string} empty if every cut is ambiguous
 */
function shortened(label, most, labels) {
  const letters = [...label];
  if (letters.length <= most) return label;
  for (let kept = most - 1; kept >= 0; kept--) {
    const head = letters.slice(0, kept).join("");
    const tail = letters.slice(letters.length - (most - 1 - kept)).join("");
    // A number that has lost its first digits would name another point.
    const cutsNumber = /^\d/.test(tail) && /\d$/.test(label.slice(0, -tail.length));
    const shared = labels.some((other) => other !== label && other.startsWith(head) && other.endsWith(tail));
    if (!cutsNumber && !shared) return `${head}…${tail}`;
  }
  return "";
}

/** @param {string} label @param {string[]} labels @returns {string[]} its unambiguous forms, the longest first */
export function captionsFor(label, labels) {
  const forms = new Set(CAPTION_LENGTHS.map((most) => shortened(label, most, labels)).filter(Boolean));
  return forms.size > 0 ? [...forms] : [label];
}

/**
 * Puts each caption below, above or beside its point, in the longest form that is clear of the points and of earlier
 * captions. All lengths are in radii of a point.
 * @param {string[][]} forms none where a point has no caption @param {number[][]} spots @param {number} size
 * @returns {(Caption | undefined)[]}
 */
export function placeCaptions(forms, spots, size) {
  /** @type {Box[]} */
  const taken = spots.map(([x, y]) => ({ x, y, width: 2, height: POINT_HEIGHT }));
  return forms.map((texts, point) => {
    if (texts.length === 0) return undefined;
    const [x, y] = spots[point];
    const choices = texts.flatMap((text) => {
      const width = LETTER_WIDTH * ([...text].length + 1);
      const middle = Math.max(width / 2, Math.min(size - width / 2, x));
      const aside = CAPTION_SIDE_OFFSET + width / 2;
      const rows = [y + CAPTION_OFFSET, y - CAPTION_OFFSET].filter((row) => row > 0 && row < size);
      const columns = [x + aside, x - aside].filter((column) => column > width / 2 && column < size - width / 2);
      const places = [...rows.map((row) => ({ x: middle, y: row })), ...columns.map((column) => ({ x: column, y }))];
      return places.map((place) => ({ text, ...place, width, height: CAPTION_HEIGHT }));
    });
    const box =
      choices.find((choice) => !taken.some((other) => boxesMeet(choice, other))) ?? choices[choices.length - 1];
    taken.push(box);
    return { text: box.text, dx: box.x - x, dy: box.y - y };
  });
}
