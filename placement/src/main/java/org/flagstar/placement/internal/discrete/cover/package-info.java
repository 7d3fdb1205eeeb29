/**
 * Set covering and maximal covering, on a table that says only which rows each column covers, and how many columns each
 * row needs. Read {@link org.flagstar.placement.internal.discrete.cover.CoverTable} first. {@code CoverDecision}
 * answers whether a given number of columns is enough, and {@code MaximalCover} covers the most weight with a given
 * number. Both use the local search {@code CoverSearch}. An <em>allowance</em> is the weight that may stay uncovered.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.cover;

import org.jspecify.annotations.NullMarked;
