/**
 * Covering an area with equal discs whose centres move freely: the least radius, the most weight, and the fewest discs.
 * All three descend on the weight that is left uncovered. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.discs;

import org.jspecify.annotations.NullMarked;
