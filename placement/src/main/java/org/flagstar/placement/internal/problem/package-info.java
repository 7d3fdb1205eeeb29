/**
 * A placement problem as five choices: {@link org.flagstar.placement.internal.problem.DemandModel}, {@link
 * org.flagstar.placement.internal.problem.AllowedSites}, {@link org.flagstar.placement.internal.problem.Distance},
 * {@link org.flagstar.placement.internal.problem.Goal} and {@link
 * org.flagstar.placement.internal.problem.AssignmentRule}. Points are interleaved x and y in the caller's coordinates,
 * and nobody writes to an array that has been handed over.
 */
@NullMarked
package org.flagstar.placement.internal.problem;

import org.jspecify.annotations.NullMarked;
