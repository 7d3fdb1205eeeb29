/** Candidates that may not be open together, and sets of candidates that may. */
@NullMarked
package org.flagstar.placement.internal.discrete.spacing;

import org.jspecify.annotations.NullMarked;
