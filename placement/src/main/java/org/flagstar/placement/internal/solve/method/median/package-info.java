/**
 * The least mean distance, the least cost and the most attendance among candidates. Read {@code MedianMethod} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.median;

import org.jspecify.annotations.NullMarked;
