/**
 * The methods that solve each kind of problem, and {@link org.flagstar.placement.internal.solve.method.Methods}, the one table that
 * chooses among them.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method;

import org.jspecify.annotations.NullMarked;
