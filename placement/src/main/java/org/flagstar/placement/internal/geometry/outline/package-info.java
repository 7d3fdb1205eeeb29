/**
 * The boundary of a region as rings near (0, 0): queries on it, and exact integrals over the Voronoi cells that it clips.
 */
@NullMarked
package org.flagstar.placement.internal.geometry.outline;

import org.jspecify.annotations.NullMarked;
