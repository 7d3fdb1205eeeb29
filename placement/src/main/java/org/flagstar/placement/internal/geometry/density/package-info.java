/**
 * Weighted polygons and rasters as one tree of tiles, over which any integrand can be added up exactly within the cell of a
 * site.
 */
@NullMarked
package org.flagstar.placement.internal.geometry.density;

import org.jspecify.annotations.NullMarked;
