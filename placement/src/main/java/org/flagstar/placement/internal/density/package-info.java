/**
 * The solver for demand that is a density: weighted polygons, and rasters. Both become one tree of tiles, over which any
 * integrand is summed cell by Voronoi cell. Coordinates are the engine's, near (0, 0).
 */
@NullMarked
package org.flagstar.placement.internal.density;

import org.jspecify.annotations.NullMarked;
