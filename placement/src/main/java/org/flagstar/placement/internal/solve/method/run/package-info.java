/**
 * What all methods share. A {@code Method} is given a {@code RunContext}, and returns an {@code Answer}.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.run;

import org.jspecify.annotations.NullMarked;
