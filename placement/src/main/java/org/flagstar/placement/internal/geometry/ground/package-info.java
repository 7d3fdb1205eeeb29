/**
 * Integrals of an area or a density over the ellipsoid, for demand that is too large to be measured on a flat map.
 *
 * <p>Read {@link GroundDemand} first. It lifts the demand from its equal-area map to a tree of {@link GroundNode}s on the
 * sphere of directions from the Earth's centre, where edges and the borders of cells are great circles. A {@link CellWalk}
 * visits the part of the tree in one site's cell, and passes it to a {@link CellSum}. {@link GroundScorer} uses these to
 * score sites, and {@link GroundIntegrals} to give a descent its values and gradients.
 *
 * <p>Unless a comment says otherwise, a position is a unit vector, and a length is in semi-major axes.
 */
@NullMarked
package org.flagstar.placement.internal.geometry.ground;

import org.jspecify.annotations.NullMarked;
