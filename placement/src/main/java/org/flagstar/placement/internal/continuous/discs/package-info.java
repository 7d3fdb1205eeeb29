/**
 * Covering an area or a density with equal discs whose centres move freely: the least radius, the most weight, and the fewest
 * discs. All three descend on what is left uncovered. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.discs;

import org.jspecify.annotations.NullMarked;
