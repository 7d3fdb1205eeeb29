/** The goals, and how each poses its search for each kind of demand. */
@NullMarked
package org.flagstar.placement.internal.goal;

import org.jspecify.annotations.NullMarked;
