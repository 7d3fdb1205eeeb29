/**
 * The p-centre, maximal covering and set covering problems for weighted points. A {@link
 * org.flagstar.placement.internal.continuous.covering.CoveringDomain} turns a radius into a covering table, and a {@link
 * org.flagstar.placement.internal.continuous.covering.CoveringSearch} solves such tables for one objective. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.covering;

import org.jspecify.annotations.NullMarked;
