/**
 * The greatest market share for sites that move freely: a descent from the best trial candidates, and a bound.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.market;

import org.jspecify.annotations.NullMarked;
