/**
 * A placement problem as five choices: {@link org.flagstar.placement.internal.model.DemandModel}, {@link
 * org.flagstar.placement.internal.model.AllowedSites}, {@link org.flagstar.placement.internal.model.Distance}, {@link
 * org.flagstar.placement.internal.model.ObjectiveFunction} and {@link org.flagstar.placement.internal.model.AssignmentRule}.
 * These are values, and none of them knows a solver. Points are interleaved x and y in the caller's coordinates, and nobody
 * writes to an array that has been handed over.
 */
@NullMarked
package org.flagstar.placement.internal.model;

import org.jspecify.annotations.NullMarked;
