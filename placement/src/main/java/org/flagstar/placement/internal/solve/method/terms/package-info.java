/**
 * The steps that cost and attendance add to the least mean for free sites. Read {@code PointsSearch} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.terms;

import org.jspecify.annotations.NullMarked;
