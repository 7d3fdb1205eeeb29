/** Draws the region and its points. Each kind of mark is one path, so that thousands of points stay quick. */
import { draw, find, setAttributes } from "./dom.js";
import { Zoom } from "./zoom.js";

/** @import { Backdrop, Point, Scene } from "./api.js" */

const MARGIN = 16;
const LARGEST_DOT = 10;
const SMALLEST_DOT = 1.4;
const LARGEST_DEMAND = 22;
/** A star's inner corners, as a share of its radius. */
const STAR_WAIST = 0.382;

/** @param {number} u @param {number} v @param {number} r */
const disc = (u, v, r) => `M${u - r},${v}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;

/** @param {number} u @param {number} v @param {number} r */
const square = (u, v, r) => `M${u - r},${v - r}h${2 * r}v${2 * r}h${-2 * r}z`;

/** @param {number} u @param {number} v @param {number} r */
const triangle = (u, v, r) => `M${u},${v - r}l${r},${1.7 * r}h${-2 * r}z`;

/** @param {number} u @param {number} v @param {number} r */
const cross = (u, v, r) => `M${u - r},${v - r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;

/** @param {number} u @param {number} v @param {number} r */
function star(u, v, r) {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? STAR_WAIST * r : r;
    const angle = (i * Math.PI) / 5;
    return `${u + reach * Math.sin(angle)},${v - reach * Math.cos(angle)}`;
  });
  return `M${corners.join(" ")}z`;
}

const LAYERS = [
  ...["world", "land", "excluded", "roads", "links", "uncovered", "demand", "borders", "coast", "reach", "walk"],
  ...["samples", "unserved", "candidates", "competitors", "fixed", "worst", "points", "pins", "picked"],
];

export class Board {
  #svg;
  #paths;
  #zoom;
  #magnified = 1;
  /** @type {Backdrop | undefined} */
  #backdrop;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {[Point[], Point | undefined]} */
  #points = [[], undefined];
  /** @type {number | undefined} */
  #starRadius;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    this.#paths = Object.fromEntries(LAYERS.map((name) => [name, draw(svg, "path", { class: name })]));
    // Marks keep their size on the screen.
    this.#zoom = new Zoom(svg, find("map", HTMLElement), (factor) => {
      this.#magnified = factor;
      this.#showPlaces();
      if (this.#scene) this.showCells(this.#scene, true);
      this.showPoints(...this.#points);
    });
  }

  /** @param {Backdrop} backdrop @param {boolean} isCanton */
  showBackdrop(backdrop, isCanton) {
    [this.#backdrop, this.#scene, this.#points] = [backdrop, undefined, [[], undefined]];
    const { width, height, outline, hasRegion } = backdrop;
    setAttributes(this.#svg, { viewBox: [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ") });
    for (const name of LAYERS) this.#set(name, "");
    this.#zoom.show(backdrop);
    this.#svg.classList.toggle("canton", isCanton);
    this.#svg.toggleAttribute("hidden", !backdrop.hasPlaces);
    this.#set("world", backdrop.coasts);
    this.#set("roads", backdrop.roads);
    this.#set("excluded", backdrop.excluded);
    this.#set("land", hasRegion || !backdrop.isOnEarth ? outline : "");
    this.#set("coast", hasRegion ? outline : "");
    this.#showPlaces();
  }

  #showPlaces() {
    if (!this.#backdrop) return;
    const { demand, candidates, competitors, fixed, area } = this.#backdrop;
    const typical = Math.sqrt(demand.reduce((sum, [, , share]) => sum + share, 0));
    const largest = Math.min(LARGEST_DEMAND, (0.1 * Math.sqrt(area)) / typical);
    this.#set(
      "demand",
      demand.map(([u, v, share]) => disc(u, v, Math.max(1.5, largest * Math.sqrt(share)) / this.#magnified)).join(""),
    );
    this.#mark("candidates", candidates, disc, Math.min(6, 1 + 60 / Math.sqrt(candidates.length)));
    this.#mark("competitors", competitors, triangle, Math.min(10, 1 + 60 / Math.sqrt(competitors.length)));
    this.#mark("fixed", fixed, square, Math.min(8, 1 + 60 / Math.sqrt(fixed.length)));
  }

  /** All of a scene but its points, which may have moved on. @param {Scene} scene @param {boolean} keepSize */
  showCells(scene, keepSize = false) {
    this.#scene = scene;
    // Stars keep the size that the search gave them, however they are moved.
    if (!keepSize) this.#starRadius = scene.starRadius;
    // On the Earth, a box around the demand is no place to divide.
    this.#set("borders", this.#backdrop?.isOnEarth && !this.#backdrop.hasRegion ? "" : scene.cells);
    this.#set("links", scene.links ?? "");
    this.#set("uncovered", scene.uncovered ?? "");
    this.#set("walk", scene.walk);
    this.#mark("samples", scene.samples, disc, Math.min(5, 1 + 40 / Math.sqrt(scene.samples.length)));
    const unserved = scene.unserved ?? [];
    this.#mark("unserved", unserved, disc, Math.min(7, 2 + 40 / Math.sqrt(unserved.length)));
    this.#mark("worst", scene.worst ? [scene.worst] : [], cross, 8);
  }

  /** @param {Point[]} points @param {Point | undefined} picked */
  showPoints(points, picked) {
    this.#points = [points, picked];
    const spacing = Math.sqrt((this.#backdrop?.area ?? 0) / points.length);
    const radius = this.#starRadius ?? Math.min(LARGEST_DOT, Math.max(SMALLEST_DOT, 0.14 * spacing * this.#magnified));
    /** @param {Point[]} some @returns {[number, number][]} */
    const spots = (some) => some.map(({ u, v }) => [u, v]);
    this.#mark("points", spots(points.filter((point) => !point.pinned)), this.#starRadius ? star : disc, radius);
    this.#mark(
      "pins",
      spots(points.filter((point) => point.pinned)),
      square,
      this.#starRadius ? 0.6 * radius : Math.max(radius, 5),
    );
    this.#mark("picked", spots(picked ? [picked] : []), disc, radius + 12);
    const reach = this.#scene?.reach;
    this.#mark(
      "reach",
      reach ? [...spots(points), ...(this.#backdrop?.fixed ?? [])] : [],
      disc,
      (reach ?? 0) * this.#magnified,
    );
  }

  /** The nearest place on the board, to a hundredth of its unit. @param {number} u @param {number} v */
  within(u, v) {
    /** @param {number} value @param {number} side */
    const kept = (value, side = 0) => Math.min(side, Math.max(0, Math.round(100 * value) / 100));
    return { u: kept(u, this.#backdrop?.width), v: kept(v, this.#backdrop?.height) };
  }

  /** @param {string} name @param {[number, number][]} spots @param {typeof disc} shape @param {number} radius */
  #mark(name, spots, shape, radius) {
    this.#set(name, spots.map(([u, v]) => shape(u, v, radius / this.#magnified)).join(""));
  }

  /** A layer's key is in the legend only while it has marks. @param {string} name @param {string} d */
  #set(name, d) {
    setAttributes(this.#paths[name], { d });
    document.getElementById(`${name}-key`)?.toggleAttribute("hidden", !d || !this.#backdrop?.hasPlaces);
  }
}
