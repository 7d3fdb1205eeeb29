/**
 * The least mean distance for sites that move freely over a density, by L-BFGS on the distance integral.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.density;

import org.jspecify.annotations.NullMarked;
