/**
 * Points, rings and their moments, in the plane and on a curved surface, with a spatial index. The packages below this one have
 * Delaunay triangulations, outlines, regions and densities.
 */
@NullMarked
package org.flagstar.placement.internal.geometry;

import org.jspecify.annotations.NullMarked;
