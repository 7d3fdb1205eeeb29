/** What field work adds to a placement: a margin, samples in the cells, and a walk. */
@NullMarked
package org.flagstar.placement.internal.field;

import org.jspecify.annotations.NullMarked;
