/**
 * Puts the sites of a solution in the order to build them. Read
 * {@link org.flagstar.placement.internal.solve.order.BuildOrder} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.order;

import org.jspecify.annotations.NullMarked;
