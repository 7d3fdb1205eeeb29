/** Moves free sites apart until they keep a spacing, at the least harm to their objective. */
@NullMarked
package org.flagstar.placement.internal.continuous.repulsion;

import org.jspecify.annotations.NullMarked;
