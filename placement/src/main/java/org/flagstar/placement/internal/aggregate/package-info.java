/**
 * Turns any demand into fewer weighted points, and tells how large an error that can make.
 */
@NullMarked
package org.flagstar.placement.internal.aggregate;

import org.jspecify.annotations.NullMarked;
