/** Areas in the caller's coordinates: what they cover, their Voronoi cells, and rounding that stays inside them. */
@NullMarked
package org.flagstar.placement.internal.geometry.region;

import org.jspecify.annotations.NullMarked;
