/**
 * The solver for demand at weighted points: the p-median, or multi-source Weber, problem, in the plane or on a curved
 * surface. It works in the caller's own coordinates, so that a site can stand exactly on a demand point.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.weber;

import org.jspecify.annotations.NullMarked;
