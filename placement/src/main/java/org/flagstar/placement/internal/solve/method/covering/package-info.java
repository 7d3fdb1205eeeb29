/**
 * The objectives about a radius, for points or among candidates. Read {@code CoveringMethod} first.
 */
@NullMarked
package org.flagstar.placement.internal.solve.method.covering;

import org.jspecify.annotations.NullMarked;
