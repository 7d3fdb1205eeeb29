/** The rules by which demand is shared out among sites, and the assignments that they make. */
@NullMarked
package org.flagstar.placement.internal.assignment;

import org.jspecify.annotations.NullMarked;
