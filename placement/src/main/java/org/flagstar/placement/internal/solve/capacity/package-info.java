/**
 * Poses a problem that limits the loads or the distances as a {@link org.flagstar.placement.internal.discrete.LocationModel}, and
 * brings the model's solutions back to the true demand. Many points are aggregated, free sites are chosen among candidates and
 * then polished where they stand, and the final assignment is always of the true points.
 */
@NullMarked
package org.flagstar.placement.internal.solve.capacity;

import org.jspecify.annotations.NullMarked;
