/** The one way from a problem to its solution. */
@NullMarked
package org.flagstar.placement.internal.solve;

import org.jspecify.annotations.NullMarked;
