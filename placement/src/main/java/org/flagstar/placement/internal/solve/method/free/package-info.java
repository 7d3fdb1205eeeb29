/**
 * The least mean distance for free sites, with a method for each kind of demand. Read {@code FreeSitesMethod} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.free;

import org.jspecify.annotations.NullMarked;
