// Weighted Lloyd relaxation on d3-delaunay: Secord's stippling, as it is usually written.
//
// Usage: node stipple.js COUNT STEPS WIDTH GREYS
// GREYS is a file with one byte for each pixel, row by row. Prints the dots as "x,y" lines.

import { readFileSync } from "node:fs";
import process from "node:process";
import { Delaunay } from "d3-delaunay";

/**
 * Draws points in proportion to the darkness, by rejection, from Park and Miller's generator.
 * @param {number} count
 * @param {Float64Array} darkness
 * @param {number} width
 */
function scatter(count, darkness, width) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const points = new Float64Array(2 * count);
  for (let at = 0; at < points.length;) {
    const pixel = Math.floor(random() * darkness.length);
    if (random() < darkness[pixel]) {
      points[at++] = (pixel % width) + random();
      points[at++] = Math.floor(pixel / width) + random();
    }
  }
  return points;
}

/**
 * Moves each point to the centroid of the darkness of the pixels that are nearest to it.
 * @param {Delaunay<unknown>} delaunay
 * @param {Float64Array} points the triangulation's own points, x and y interleaved
 * @param {Float64Array} darkness
 * @param {number} width
 */
function relax(delaunay, points, darkness, width) {
  const moments = new Float64Array(points.length);
  const weights = new Float64Array(points.length / 2);
  let nearest = 0;
  for (let y = 0.5, pixel = 0; pixel < darkness.length; y++) {
    for (let x = 0.5; x < width; x++, pixel++) {
      nearest = delaunay.find(x, y, nearest);
      weights[nearest] += darkness[pixel];
      moments[2 * nearest] += darkness[pixel] * x;
      moments[2 * nearest + 1] += darkness[pixel] * y;
    }
  }
  for (let at = 0; at < points.length; at++) {
    if (weights[at >> 1] > 0) points[at] = moments[at] / weights[at >> 1];
  }
  delaunay.update();
}

const [count, steps, width] = process.argv.slice(2, 5).map(Number);
const darkness = Float64Array.from(readFileSync(process.argv[5]), (grey) => 1 - grey / 255);
const points = scatter(count, darkness, width);
const delaunay = new Delaunay(points);
for (let step = 0; step < steps; step++) relax(delaunay, points, darkness, width);
console.log(Array.from({ length: count }, (_, i) => `${points[2 * i]},${points[2 * i + 1]}`).join("\n"));
