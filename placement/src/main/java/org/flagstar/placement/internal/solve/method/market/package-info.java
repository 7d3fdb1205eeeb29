/**
 * The greatest market share, among candidates and for free sites. Read {@code MarketMethod} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.market;

import org.jspecify.annotations.NullMarked;
