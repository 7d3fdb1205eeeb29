/**
 * Demand at weighted points: the planar p-median, or multi-source Weber, problem. It works in the caller's own
 * coordinates, so that a site can stand exactly on a demand point. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.points;

import org.jspecify.annotations.NullMarked;
