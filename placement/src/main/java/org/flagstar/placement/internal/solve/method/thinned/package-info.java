/**
 * Problems whose points and candidates are too many for one table of costs. Read {@code
 * ThinnedMedianMethod} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.thinned;

import org.jspecify.annotations.NullMarked;
