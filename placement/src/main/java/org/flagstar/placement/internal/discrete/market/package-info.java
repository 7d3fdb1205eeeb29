/**
 * The greatest market share among candidates, in Huff's model.
 * {@link org.flagstar.placement.internal.discrete.market.Market} states the problem, and makes the tables on which the
 * interchange heuristic, the relaxation and the branch and bound work.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.market;

import org.jspecify.annotations.NullMarked;
