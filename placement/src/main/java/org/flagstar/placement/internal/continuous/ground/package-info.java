/**
 * The least mean distance to an area or a density on the ellipsoid. {@link GroundSpace} continues a search that began on
 * a flat map, with descents on the {@link GroundFunction}.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.ground;

import org.jspecify.annotations.NullMarked;
