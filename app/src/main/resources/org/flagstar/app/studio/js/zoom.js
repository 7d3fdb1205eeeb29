/** Puts the board on a Leaflet map where the work is on the Earth. The board has its own projection, and there are no tiles. */
/* global L */

/** @import { Backdrop } from "./api.js" */

const LEVELS = 5;

export class Zoom {
  #svg;
  #frame;
  #onZoom;
  /** @type {L.Map | undefined} */
  #map;
  #shown = "";

  /** @param {SVGSVGElement} svg @param {HTMLElement} frame @param {(factor: number) => void} onZoom */
  constructor(svg, frame, onZoom) {
    this.#svg = svg;
    this.#frame = frame;
    this.#onZoom = onZoom;
  }

  /** The view stays as it is while the place does. @param {Backdrop} backdrop */
  show(backdrop) {
    const place = backdrop.isOnEarth ? backdrop.outline + backdrop.credit : "";
    if (place === this.#shown) return;
    this.#shown = place;
    this.#map?.remove();
    this.#map = undefined;
    this.#svg.removeAttribute("style");
    this.#svg.removeAttribute("class");
    this.#frame.before(this.#svg);
    this.#frame.hidden = !place;
    this.#onZoom(1);
    if (place) this.#map = this.#open(backdrop.credit);
  }

  /** @param {string} credit */
  #open(credit) {
    const { x, y, width, height } = this.#svg.viewBox.baseVal;
    const bounds = L.latLngBounds([-y - height, x], [-y, x + width]);
    this.#frame.style.aspectRatio = `${width} / ${Math.max(height, width / 2)}`;
    const map = L.map(this.#frame, {
      crs: L.CRS.Simple,
      zoomControl: false,
      maxBounds: bounds.pad(0.6),
      zoomSnap: 0,
      zoomAnimation: false,
      attributionControl: false,
      // The keys and a double click work the points, and one finger scrolls the page; two move the map.
      keyboard: false,
      doubleClickZoom: false,
      dragging: !matchMedia("(pointer: coarse)").matches,
    });
    let whole = 0;
    const fit = () => {
      map.setMinZoom(-LEVELS).setMaxZoom(LEVELS);
      whole = map.getBoundsZoom(bounds);
      map
        .setView(bounds.getCenter(), whole, { animate: false })
        .setMinZoom(whole - 1)
        .setMaxZoom(whole + LEVELS);
    };
    fit();
    // A phone's height changes as it scrolls, which must not undo a zoom.
    map.on("resize", ({ oldSize, newSize }) => oldSize.x !== newSize.x && fit());
    L.control.zoom({ position: "topright" }).addTo(map);
    L.svgOverlay(this.#svg, bounds, { interactive: true }).addTo(map);
    L.control.attribution({ prefix: false }).addAttribution(credit).addTo(map);
    map.on("zoomend", () => this.#onZoom(2 ** (map.getZoom() - whole)));
    return map;
  }
}
